#pragma once

#include <string>

namespace engine {

/// The text that Java 8 to 18 print for the number, such as `2175.0` or `1.0E7`. It is not always
/// the shortest that reads back: the float 1234567890 is `1.23456794E9`.
[[nodiscard]] std::string javaText(double number);
[[nodiscard]] std::string javaText(float number);

} // namespace engine
