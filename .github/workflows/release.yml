# A tag such as v1.2.3 builds the addon's zip, tests it and releases it. A run by hand stops before the release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.100.1
    steps:
      - uses: actions/checkout@v5
      - name: Build the universal libraries
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
          build() {
            local library=libraries/$1/libwavestone.dylib
            cargo build --locked --release --package wavestone --features "$2" --target aarch64-apple-darwin --target x86_64-apple-darwin
            mkdir -p "$(dirname "$library")"
            lipo -create target/*-apple-darwin/release/libwavestone.dylib -output "$library"
            strip -x "$library"
            codesign --force --sign - "$library"
          }
          build macos exported
          build macos-editor editor
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: libraries
          if-no-files-found: error

  package:
    needs: macos
    runs-on: ubuntu-latest
    # The Linux libraries run on this glibc and later ones.
    container: rust:1.100.1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: macos
          path: libraries
      - name: Install the cross compilers
        run: |
          apt-get update && apt-get install -y gcc-mingw-w64-x86-64 python3
          rustup target add x86_64-pc-windows-gnu
          rustup component add rust-src
          git clone --depth 1 --branch 4.0.9 https://github.com/emscripten-core/emsdk /opt/emsdk
          /opt/emsdk/emsdk install 4.0.9
          /opt/emsdk/emsdk activate 4.0.9
          echo /opt/emsdk/upstream/emscripten >>"$GITHUB_PATH"
      - run: cargo xtask package --libraries libraries
      - uses: actions/upload-artifact@v5
        with:
          name: package
          path: dist/wavestone-*.zip
          if-no-files-found: error

  test:
    needs: package
    runs-on: ubuntu-latest
    # Debian 13 has Wine 10.
    container: rust:1.100.1-trixie
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        godot: [4.5-stable, latest]
    env:
      GODOT: /opt/godot/godot
      WINE: /usr/lib/wine/wine64
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: package
          path: dist
      - uses: actions/setup-node@v6
        with:
          node-version-file: tests/exports/package.json
      - name: Install the players
        run: |
          apt-get update
          apt-get install -y chromium imagemagick libgl1 libgl1-mesa-dri libsox-fmt-mp3 libxcursor1 libxi6 \
            libxinerama1 libxkbcommon0 libxrandr2 mesa-vulkan-drivers sox unzip wine64 xauth xdotool xvfb
      - name: Install official Godot and its templates
        env:
          TAG: ${{ matrix.godot }}
        run: |
          releases=https://github.com/godotengine/godot/releases
          if [[ $TAG == latest ]]; then
            TAG=$(basename "$(curl -fsSL -o /dev/null -w '%{url_effective}' "$releases/latest")")
          fi
          mkdir /opt/godot && cd /opt/godot
          editor=Godot_v${TAG}_linux.x86_64 templates=Godot_v${TAG}_export_templates.tpz
          for file in "$editor.zip" "$templates" SHA512-SUMS.txt; do
            curl -fsSLO "$releases/download/$TAG/$file"
          done
          sha512sum --check --ignore-missing SHA512-SUMS.txt
          unzip -q "$editor.zip" && mv "$editor" "$GODOT"
          unzip -q "$templates" templates/{linux_release.x86_64,windows_release_x86_64.exe} 'templates/web_dlink_*release.zip'
      - run: cargo xtask test
      - name: Play the zip's own libraries
        run: |
          unzip -qo dist/wavestone-*.zip 'addons/wavestone/bin/*'
          cargo xtask playtest --no-build --templates /opt/godot/templates package linux web web-threads windows
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: screenshots-${{ matrix.godot }}
          path: target/screenshots

  release:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: package
      # The file's name also holds the tag to the version in Cargo.toml.
      - run: gh release create "$GITHUB_REF_NAME" "wavestone-${GITHUB_REF_NAME#v}.zip" --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
