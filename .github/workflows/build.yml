name: Build
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: ./run test --slow
      - if: runner.os != 'Linux'
        run: |
          python -m pip install --editable ".[dev]"
          python -m pytest

  installers:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ./run installers
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  smoke:
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
          - {os: macos-latest, architecture: arm64}
          - {os: macos-15-intel, architecture: x86_64}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - if: runner.os == 'Windows'
        run: |
          Start-Process (Get-Item Refscreen-*.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA\Programs\Refscreen\program\refscreen.com" --demo --screenshot shots
          exit $LASTEXITCODE
      - if: runner.os == 'macOS'
        run: |
          hdiutil attach -mountpoint image Refscreen-*-${{ matrix.architecture }}.dmg
          ditto -xk Refscreen-*-${{ matrix.architecture }}.zip .
          codesign --verify --deep --strict Refscreen.app image/Refscreen.app
          Refscreen.app/Contents/MacOS/Refscreen --demo --screenshot shots
      - uses: actions/upload-artifact@v4
        with:
          name: shots-${{ matrix.os }}
          path: shots
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, smoke]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
