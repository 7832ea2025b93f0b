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
    runs-on: ubuntu-latest
    strategy:
      matrix:
        debian: [12, 13]
    container: debian:${{ matrix.debian }}
    steps:
      - uses: actions/checkout@v4
      - run: ./test.sh -DMD3LAB_UNIT_FILES=99

  lint:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      # The linters list the files with git, so the checkout must be a repository.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && .ci/lint

  package:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        # The tarball is built on the oldest system that it is to run on.
        include:
          - {platform: windows, debian: 12}
          - {platform: linux, debian: 12}
          - {platform: deb, debian: 12}
          - {platform: deb, debian: 13}
    container: debian:${{ matrix.debian }}
    steps:
      - uses: actions/checkout@v4
      - run: ./package.sh ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}-${{ matrix.debian }}
          path: build/packages/

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, lint, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
