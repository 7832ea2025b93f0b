#!/usr/bin/env bash
# Installs what is missing, and writes a package to build/packages: package.sh windows|linux|deb [CMAKE OPTIONS].
# With DRAFT=1 it is hardly optimised, takes half the time, and goes to build/draft/packages.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=cmake/bootstrap.sh
source "$root/cmake/bootstrap.sh"
# shellcheck source=cmake/packaging/libraries.sh
source "$root/cmake/packaging/libraries.sh"

platform=${1:-}
options=("${@:2}")
work=$root/build/packaging
packages=$root/build/packages
optimisation=-O2
toolchain=mingw
if [[ ${DRAFT:-} ]]; then
    options+=(-DCMAKE_BUILD_TYPE=None)
    work=$root/build/draft
    packages=$work/packages
    optimisation=-O0
    toolchain=mingw_clang
    windows_packages+=(clang lld llvm)
fi
version=$(sed -n 's/^project(md3lab VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
name=md3lab-$version-$platform-$(uname -m)
stage=$work/$name

build_program() {
    cmake -S "$root" -B "$work/$platform" -G Ninja --log-level=WARNING -DMD3LAB_UNIT_FILES=60 -DMD3LAB_UNIT_BY_FOLDER=OFF "$@" "${options[@]}" >&2
    cmake --build "$work/$platform" --parallel "$(nproc)" >&2
    mkdir -p "$packages"
}

# stage_with_libraries LICENCE-FOLDER [CMAKE OPTIONS]
stage_with_libraries() {
    local licences=$stage/$1 library
    fetch_library_sources "$work/sources"
    build_libraries "$work/sources" "$work/$platform-libraries" "$optimisation" "${@:2}"
    build_program "-DMD3LAB_LIBRARIES=$work/$platform-libraries" "${@:2}"
    rm -rf "$stage"
    cmake --install "$work/$platform" --prefix "$stage" --strip >/dev/null
    install -D -m 644 -t "$stage/share/md3lab/fonts" /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold}.otf \
        /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf
    for library in "${library_packages[@]}"; do
        [[ $library == googletest ]] || install -D -m 644 "$work/sources/$library/debian/copyright" "$licences/$library.txt"
    done
    for library in libglm-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev libeigen3-dev python3-glad fonts-inter fonts-dejavu-core \
        fonts-material-design-icons-iconfont libstdc++6; do
        cp "/usr/share/doc/$library/copyright" "$licences/${library%-dev}.txt"
    done
    # Debian's files name these in place of repeating them.
    cp /usr/share/common-licenses/{Apache-2.0,GPL-3,MPL-2.0} "$licences"
}

case $platform in
windows)
    install_packages "${packaging_packages[@]}" "${windows_packages[@]}"
    name=md3lab-$version-windows-x86_64
    stage=$work/$name
    stage_with_libraries licences --toolchain "$root/cmake/packaging/$toolchain.cmake"
    cp /usr/share/doc/mingw-w64-common/copyright "$stage/licences/mingw-w64.txt"
    rm -f "$packages/$name.zip"
    (cd "$work" && zip -qr "$packages/$name.zip" "$name")
    # shellcheck disable=SC2016
    find "$stage" -depth -mindepth 1 \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
        sed 's|/|\\|g' >"$work/removal.nsh"
    makensis -V2 -WX "-DVERSION=$version" "-DFILES=$stage" "-DICON=$work/windows/md3lab.ico" "-DREMOVAL=$work/removal.nsh" \
        "-DOUTPUT=$packages/$name-setup.exe" "$root/cmake/packaging/installer.nsi"
    printf '%s\n' "$packages/$name"{.zip,-setup.exe}
    ;;
linux)
    install_packages "${packaging_packages[@]}"
    stage_with_libraries share/doc/md3lab/licences
    ln -s bin/md3lab "$stage/md3lab"
    tar -C "$work" --owner=0 --group=0 -czf "$packages/$name.tar.gz" "$name"
    echo "$packages/$name.tar.gz"
    ;;
deb)
    install_packages "${packaging_packages[@]}"
    build_program
    # It needs this release's own libraries, so its name says which that is.
    # shellcheck disable=SC1091
    name=md3lab_${version}_$(. /etc/os-release && echo "$ID${VERSION_ID:-}")_$(dpkg --print-architecture).deb
    cpack --config "$work/deb/CPackConfig.cmake" -B "$work/deb/package" -D "CPACK_DEBIAN_FILE_NAME=$name" >/dev/null
    mv "$work/deb/package/$name" "$packages"
    echo "$packages/$name"
    ;;
*)
    echo "usage: package.sh windows|linux|deb" >&2
    exit 2
    ;;
esac
