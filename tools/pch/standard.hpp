// The standard headers that most sources need. Compiling them once for each target shortens the
// build. No source may rely on this file, and clang-tidy runs without it.
#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>
