# Sets up a CI machine. Users follow docs/building.md instead.

install_tools() {
  local tools=$1 shared=$2

  install_packages patchelf xvfb xauth libgl1 libgl1-mesa-dri xdotool imagemagick chromium \
    mesa-vulkan-drivers sox libsox-fmt-mp3 git unzip g++-mingw-w64-x86-64-posix

  once "$tools/gdtoolkit-4.5.0" install_gdtoolkit 4.5.0
  once "$tools/actionlint" install_conda actionlint shellcheck
  once "$tools/emscripten-4.0.9" install_conda emscripten=4.0.9
  # The binaryen that comes with that Emscripten is too old for it.
  once "$tools/binaryen" unpack_debian "$shared" forky binaryen
  # Debian 12's Wine lacks a system library that Rust programs load.
  once "$tools/wine" unpack_debian "$shared" trixie wine64
  export PATH=$PATH:$tools/gdtoolkit-4.5.0/bin:$tools/actionlint/bin:$tools/emscripten-4.0.9/bin
  export EM_BINARYEN_ROOT=$tools/binaryen/usr
  export WINE=$tools/wine/usr/lib/wine/wine64

  rustup component add rust-src
  rustup target add x86_64-pc-windows-gnu
}

# Runs `INSTALLER ARGS... FOLDER`, unless an earlier run finished doing so.
once() {
  local folder=$1
  shift
  if [[ ! -e $folder/.finished ]]; then
    echo "Installing ${folder##*/}"
    rm -rf "$folder"
    "$@" "$folder"
    touch "$folder/.finished"
  fi
}

install_packages() {
  local installed
  installed=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null || true)
  if [[ $(grep -cx installed <<<"$installed") -lt $# ]]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  fi
}

install_gdtoolkit() {
  python3 -m venv "$2"
  "$2/bin/pip" install --quiet "gdtoolkit==$1"
}

install_conda() {
  micromamba create --yes --quiet --channel conda-forge "${@:1:$#-1}" --prefix "${!#}"
}

unpack_debian() {
  local shared=$1 suite=$2 package=$3 folder=$4
  "$shared/tools/debian-unpack" "$suite" "$folder" "$package"
}
