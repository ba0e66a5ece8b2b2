"""The windows. Only this package imports Qt."""

import gc

# At Python's own pace the collector runs hundreds of times while Qt loads, and stalls clicks later.
gc.set_threshold(50_000)
# What has been imported so far lives as long as the program, so the collector need not visit it.
gc.freeze()
