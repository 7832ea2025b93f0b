# shellcheck shell=bash
# Sourced by package.sh: builds the libraries that a package carries, from Debian's source packages.

# One suite, whichever this system is, so that every package has the same versions.
library_suite=bookworm
library_packages=(libsdl2 imgui libzip zlib xz-utils libdeflate fmtlib giflib meshoptimizer tinygltf libstb assimp draco libwebp googletest)

# fetch_library_sources FOLDER
fetch_library_sources() {
    [[ $(cat "$1/packages" 2>/dev/null) == "${library_packages[*]}" ]] && return
    local new=$1.new
    rm -rf "$1" "$new"
    fetch_debian_sources "$new" "$library_suite" "${library_packages[@]}"
    # Debian builds assimp against its own draco and minizip. None of its readers that md3lab uses needs the first.
    sed -i '/^find_package(draco CONFIG REQUIRED)/d; /^target_link_libraries(assimp ..DRACO_LIBRARIES/d' "$new/assimp/code/CMakeLists.txt"
    mkdir -p "$new/assimp/contrib/unzip"
    cp "$new"/zlib/contrib/minizip/{crypt.h,ioapi.[ch],unzip.[ch]} "$new/assimp/contrib/unzip"
    touch "$new/assimp/contrib/unzip/crypt.c"
    ln -s unzip "$new/assimp/contrib/minizip"
    echo "${library_packages[*]}" >"$new/packages"
    mv "$new" "$1"
}

# build_libraries SOURCES PREFIX OPTIMISATION [CMAKE OPTIONS]. What was built before is kept, unless these recipes have changed.
build_libraries() {
    local sources=$1 prefix=$2 here recipes
    here=$(dirname "${BASH_SOURCE[0]}")
    recipes=$(cat "$here/libraries.sh" "$here/libraries/CMakeLists.txt" | sha256sum)
    [[ $(cat "$prefix/recipes" 2>/dev/null) == "$recipes" ]] && return
    mkdir -p "$prefix/include"
    # These are only headers, and the same on every system; /usr/include itself holds Linux's C library too.
    cp -a /usr/include/{glm,nlohmann,CLI,utf8cpp,eigen3/Eigen} "$prefix/include"
    local common=(-G Ninja --log-level=ERROR -Wno-dev --no-warn-unused-cli -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib "-DCMAKE_PREFIX_PATH=$prefix" "${@:4}")
    local flags="$3 -DNDEBUG -w -ffunction-sections -fdata-sections"

    # build_library NAME SOURCE [CMAKE OPTIONS]
    build_library() {
        echo "Building $1" >&2
        CFLAGS=$flags CXXFLAGS=$flags cmake -S "$2" -B "$prefix-build/$1" "${common[@]}" "${@:3}" >/dev/null
        cmake --build "$prefix-build/$1" --parallel "$(nproc)" -- --quiet >&2
        cmake --install "$prefix-build/$1" >/dev/null
    }

    build_library SDL "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_RENDER=OFF \
        -DSDL_VULKAN=OFF -DSDL_KMSDRM=OFF -DSDL_RPI=OFF -DSDL_POWER=OFF -DSDL_SNDIO=OFF -DSDL_JACK=OFF \
        -DSDL_LIBSAMPLERATE=OFF -DSDL_CCACHE=OFF
    build_library "the small libraries" "$here/libraries" "-DSOURCES=$sources"
    local zlib=("-DZLIB_LIBRARY=$prefix/lib/libz.a" "-DZLIB_INCLUDE_DIR=$prefix/include")
    build_library libzip "$sources/libzip" "${zlib[@]}" -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    flags="${flags/-O2/-O1} -I$prefix/include -I$prefix/include/utf8cpp -I$sources/assimp/contrib"
    PKG_CONFIG_LIBDIR=/nonexistent build_library assimp "$sources/assimp" "${zlib[@]}" \
        -DASSIMP_BUILD_{ALL_IMPORTERS_BY_DEFAULT,ZLIB,TESTS,ASSIMP_TOOLS}=OFF -DASSIMP_{NO_EXPORT,BUILD_MINIZIP}=ON \
        -DASSIMP_{WARNINGS_AS_ERRORS,IGNORE_GIT_HASH}=OFF -DASSIMP_BUILD_{FBX,OBJ,COLLADA,MS3D,3DS,X,PLY,STL,BVH}_IMPORTER=ON
    echo "$recipes" >"$prefix/recipes"
}
