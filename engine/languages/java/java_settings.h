#pragma once

namespace engine::setting {

constexpr auto javaMain = "shufflescope.java.main";
constexpr auto javaArguments = "shufflescope.java.args";

} // namespace engine::setting
