# shellcheck shell=bash
# Sourced by run.sh, test.sh, package.sh and .ci: the Debian packages that each needs, and how to install and build.

build_packages=(
    g++ cmake ninja-build pkg-config python3-glad libsdl2-dev libimgui-dev libglm-dev libstb-dev libzip-dev
    libcli11-dev libfmt-dev nlohmann-json3-dev libgif-dev libmeshoptimizer-dev libtinygltf-dev libdeflate-dev
    liblzma-dev libeigen3-dev libutfcpp-dev libassimp-dev libdraco-dev libwebp-dev
    libgl1 libegl-dev libgl1-mesa-dri libegl-mesa0 fonts-inter fonts-dejavu-core fonts-material-design-icons-iconfont
)
# shellcheck disable=SC2034
test_packages=(
    "${build_packages[@]}" libgtest-dev libgmock-dev python3-pytest python3-pytest-xdist python3-numpy python3-pil
    xvfb xdotool libx11-6 libbenchmark-dev glslang-tools file dpkg-dev desktop-file-utils shared-mime-info
)
# shellcheck disable=SC2034
sanitizer_packages=("${test_packages[@]}" clang libclang-rt-dev llvm xauth)

# shellcheck disable=SC2034
packaging_packages=("${build_packages[@]}" dpkg-dev file xz-utils debian-archive-keyring)
# shellcheck disable=SC2034
windows_packages=(g++-mingw-w64-x86-64-posix nsis zip librsvg2-bin icoutils)

# Installs those of the named packages that are missing. It asks for root only if there are any.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's versions of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# fetch_debian_sources FOLDER SUITE PACKAGE... unpacks each into FOLDER/PACKAGE. It asks this system's own mirror, through
# a list of its own, and so changes nothing in the system.
fetch_debian_sources() {
    local package mirror apt=(-qq -o "Dir::Etc::SourceList=$1/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$1/apt/lists" -o "Dir::Cache=$1/apt/cache" -o "APT::Sandbox::User=$(id -un)")
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" |
        grep '/debian/$' | sed -n 1p)
    mkdir -p "$1/apt/lists/partial" "$1/apt/cache"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$1/apt/sources.list"
    apt-get "${apt[@]}" update >&2
    (cd "$1/apt" && apt-get "${apt[@]}" source --only-source --download-only "${@:3}" >/dev/null)
    for package in "${@:3}"; do
        dpkg-source -q --no-check --no-copy -x "$1/apt/$package"_*.dsc "$1/$package" >/dev/null
    done
    rm -r "$1/apt"
}

# build ROOT TARGET [CMAKE OPTIONS]. All output goes to standard error, which leaves standard output to the program.
build() {
    local root=$1 target=$2
    shift 2
    if (($#)) || [[ ! -f $root/build/build.ninja ]]; then
        cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING "$@" >&2
    fi
    cmake --build "$root/build" --target "$target" --parallel "$(nproc)" >&2
}

# build_sanitized FOLDER SANITIZERS TARGET... builds with Clang. Run it in the root.
build_sanitized() {
    CC=clang CXX=clang++ cmake -S . -B "$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None \
        -DMD3LAB_UNIT_FILES=60 -DMD3LAB_UNIT_BY_FOLDER=OFF -DMD3LAB_TESTS=ON -DMD3LAB_SANITIZE="$2" >&2
    cmake --build "$1" --parallel "$(nproc)" --target "${@:3}" >&2
}

# test_sanitized FOLDER COMMANDS runs that build's unit tests, a share on each core, and then its soak test.
test_sanitized() {
    seq 0 $(($(nproc) - 1)) | GTEST_TOTAL_SHARDS=$(nproc) xargs -P 0 -I{} env GTEST_SHARD_INDEX={} "$1/md3lab-tests" --gtest_brief=1
    xvfb-run -a -s '-screen 0 1024x640x24 -noreset' "$1/md3lab-soak" "$2"
}

# write_unit UNIT FILE... joins the files into one for a linter, which then reads their headers only once.
write_unit() {
    printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' "${@:2}" >"$1"
}

# What a compiler needs to read any of our files, after a build with tests. Run it in the root.
compiler_flags() {
    pkg-config --cflags-only-I sdl2 imgui stb eigen3 | sed 's/-I/-isystem/g' | xargs -n1
    printf '%s\n' -std=c++20 -I. -isystembuild/glad/include -isystembuild/generated -DMD3LAB_VERSION='""' -DMD3LAB_SOURCE='""'
}
