#pragma once

/* Marks what the shared libraries export; everything else is hidden. */
#define URLWARD_API __attribute__((visibility("default")))
