cmake_minimum_required(VERSION 3.16)
project(example C CXX)

find_package(urlward 0.1 REQUIRED OPTIONAL_COMPONENTS fetch)
add_executable(lint-cpp lint.cpp)
target_link_libraries(lint-cpp PRIVATE urlward::urlward)

add_executable(lint-c lint.c)
target_link_libraries(lint-c PRIVATE urlward::urlward)
if(urlward_fetch_FOUND)
  add_executable(fetch fetch.c)
  target_link_libraries(fetch PRIVATE urlward::fetch)
endif()
