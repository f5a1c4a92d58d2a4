#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace rushlight::test {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// Empty if there is no such file.
inline std::string contents(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

inline std::string shell_quoted(const std::string& word) {
  std::string quoted = "'";
  for (const char letter : word) {
    quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  }
  return quoted + "'";
}

struct Outcome {
  int status = 0;  ///< 128 + N after signal N.
  std::string out{};
  std::string err{};
};

inline Outcome run_process(const std::filesystem::path& folder, const Words& words) {
  const Scratch streams;
  std::string command = "cd " + shell_quoted(folder) + " &&";
  for (const std::string& word : words) {
    command += " " + shell_quoted(word);
  }
  command += " </dev/null >" + shell_quoted(streams / "out") + " 2>" + shell_quoted(streams / "err");

  const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor): every word is quoted.
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = contents(streams / "out"),
          .err = contents(streams / "err")};
}

/// The process ended with `status`, and its standard error has every one of the `phrases`.
inline ::testing::AssertionResult ended(const Outcome& outcome, int status, const Words& phrases = {}) {
  if (outcome.status != status) {
    return ::testing::AssertionFailure() << "status " << outcome.status << ", not " << status << ":\n" << outcome.err;
  }
  for (const std::string& phrase : phrases) {
    if (!outcome.err.contains(phrase)) return ::testing::AssertionFailure() << phrase << " is not in:\n" << outcome.err;
  }
  return ::testing::AssertionSuccess();
}

}  // namespace rushlight::test
