"""Who goes, and who is asked about, when foes are removed."""


def names(ref):
    return [each.name for each in ref.campaign.everyone()]


def test_only_the_foes_who_fought_are_removed(ref):
    ref.arrange(
        "add 2 Runner",
        "add Extra as Thug",
        "add Extra as Nurse",
        "add Extra as Turncoat",
        "add Sluggish as Lurker hidden",
        "fight party",
        "hit Thug Ada 1 d6",
        "hit Turncoat Ada 1 d6",
        "hit Thug Nurse 1 d6",
        "end fight",
        "side Turncoat party",
    )
    ref.link("Remove")
    assert sorted(names(ref)) == ["Ada", "Ben", "Lurker", "Nurse", "Turncoat"]


def test_foes_with_notes_go_only_when_ticked(ref):
    ref.arrange("add 3 Runner", 'note "Runner 1" Mayor', 'note "Runner 2" Priest')
    ref.arrange("fight party", "end fight")
    ref.link("Remove")
    ref.click("Runner 2  ", ref.page.log.prompt)
    ref.click("Apply")
    assert names(ref) == ["Ada", "Ben", "Runner 1"]
    assert ref["Runner 1"].note == "Mayor"


def test_removing_a_horde_asks_about_its_notes(ref):
    ref.arrange("add 2 Runner", 'note "Runner 2" Priest', 'remove "Runner 1" "Runner 2"')
    ref.click("Apply")
    assert names(ref) == ["Ada", "Ben", "Runner 2"]
