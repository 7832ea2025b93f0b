set(source ${PROJECT_SOURCE_DIR})
if(WIN32)
    set(source Z:${source}) # As Wine calls it.
else()
    find_package(GTest REQUIRED)
    find_package(benchmark REQUIRED)
endif()

# The work is done in the library; optimising the tests themselves only slows the build.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp fuzz/*targets.cpp)
add_library(test-support STATIC)
md3lab_sources(test-support SOURCES ${support} HEADERS <gtest/gtest.h> <gmock/gmock.h>)
target_link_libraries(test-support PUBLIC app PkgConfig::zip GTest::gmock)
target_compile_definitions(test-support PUBLIC MD3LAB_SOURCE="${source}")
target_compile_options(test-support PUBLIC -O0)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(md3lab-tests)
md3lab_sources(md3lab-tests SOURCES ${tests} HEADERS <gtest/gtest.h> <gmock/gmock.h>)
target_link_libraries(md3lab-tests PRIVATE test-support GTest::gmock_main)
add_dependencies(md3lab-tests md3lab-reader)

if(WIN32)
    target_link_libraries(md3lab-tests PRIVATE resources)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # MinGW's assembler has no room for the section names of a larger unit.
        set_target_properties(md3lab-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 25)
    endif()
    return()
endif()

include(GoogleTest)
gtest_discover_tests(md3lab-tests DISCOVERY_MODE PRE_TEST)
# Debian's own Python is the one that has the packages.
add_test(NAME end-to-end WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND /usr/bin/python3 -B -m pytest -c tests/pytest.ini tests --ignore tests/windows --numprocesses 2)
set_tests_properties(end-to-end PROPERTIES ENVIRONMENT MD3LAB=$<TARGET_FILE:md3lab> PROCESSORS 2)

function(md3lab_test_program name)
    add_executable(md3lab-${name} programs/${name}.cpp)
    md3lab_warnings(md3lab-${name})
    target_link_libraries(md3lab-${name} PRIVATE test-support ${ARGN})
    add_dependencies(md3lab-${name} md3lab-reader)
endfunction()

md3lab_test_program(soak)
md3lab_test_program(benchmarks benchmark::benchmark)
if(MD3LAB_SANITIZE MATCHES fuzzer)
    md3lab_test_program(fuzz -fsanitize=fuzzer)
endif()
