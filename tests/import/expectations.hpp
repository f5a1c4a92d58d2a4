#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace rushlight::test {

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// Passes if `text` holds every one of `parts`.
inline testing::AssertionResult mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (!text.contains(part)) return testing::AssertionFailure() << '"' << part << "\" is not in: " << text;
  }
  return testing::AssertionSuccess();
}

template <class Vector>
testing::AssertionResult near(const Vector& actual, const Vector& expected, double tolerance = 1e-6) {
  for (int i = 0; i < Vector::length(); ++i) {
    if (std::abs(actual[i] - expected[i]) <= tolerance) continue;
    return testing::AssertionFailure() << "component " << i << " is " << actual[i] << ", not " << expected[i];
  }
  return testing::AssertionSuccess();
}

}  // namespace rushlight::test
