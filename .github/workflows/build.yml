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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ./run installers
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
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
      # --screenshot draws offscreen, so the real window is started too. A blank that names no
      # real campaign succeeds only if a running window confirms it.
      - if: runner.os == 'Windows'
        name: The real window starts and stays up
        timeout-minutes: 5
        run: |
          $program = "$env:LOCALAPPDATA\Programs\Refscreen\program"
          $window = Start-Process "$program\Refscreen.exe" -ArgumentList --demo -PassThru
          do { Start-Sleep 2; & "$program\refscreen.com" do none blank } while ($LASTEXITCODE)
          Start-Sleep 15
          & "$program\refscreen.com" do none blank
          if ($LASTEXITCODE) { throw "The window has stopped answering." }
          $log = "$env:LOCALAPPDATA\refscreen\errors.log"
          if (Test-Path $log) { throw (Get-Content -Raw $log) }
          Stop-Process $window
      - if: runner.os == 'macOS'
        name: The real window starts and stays up
        timeout-minutes: 5
        run: |
          program=Refscreen.app/Contents/MacOS/Refscreen
          open Refscreen.app
          until "$program" "do" none blank; do sleep 2; done
          "$program" --demo
          sleep 15
          "$program" "do" none blank
          log="$HOME/Library/Application Support/refscreen/errors.log"
          if [ -e "$log" ]; then cat "$log"; exit 1; fi
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
