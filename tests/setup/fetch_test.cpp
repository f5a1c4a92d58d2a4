#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "setup/checkout.hpp"

namespace rushlight::test {
namespace {

/// Gives one reply to every request, on a free loopback port.
class Server {
 public:
  explicit Server(const std::string& reply) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {.s_addr = htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t length = sizeof address;
    EXPECT_EQ(bind(socket_, generic, length), 0);
    EXPECT_EQ(listen(socket_, 1), 0);
    EXPECT_EQ(getsockname(socket_, generic, &length), 0);
    url_ = std::format("http://127.0.0.1:{}/micromamba", ntohs(address.sin_port));
    thread_ = std::thread([this, reply] { serve(reply); });
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() {
    shutdown(socket_, SHUT_RDWR);
    thread_.join();
    close(socket_);
  }

  [[nodiscard]] const std::string& url() const { return url_; }

 private:
  void serve(const std::string& reply) const {
    for (int client = accept(socket_, nullptr, nullptr); client >= 0; client = accept(socket_, nullptr, nullptr)) {
      std::array<char, 4096> request{};
      EXPECT_GT(recv(client, request.data(), request.size(), 0), 0);
      send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
      close(client);
    }
  }

  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string url_;
  std::thread thread_;
};

std::string response(std::string_view status, std::string_view body = "") {
  return std::format("HTTP/1.1 {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}", status, body.size(), body);
}

/// The parameter is the one downloader that the machine has.
class Fetch : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (run_process(".", {GetParam(), "--version"}).status != 0) GTEST_SKIP() << GetParam() << " is not installed";
    checkout.borrow({GetParam()});
  }

  [[nodiscard]] Outcome run_with_reply(const std::string& reply) const {
    const Server server(reply);
    const std::string checksum = run_process(".", {"sha256sum", Checkout::mock_tool}).out.substr(0, 64);
    checkout.write("scripts/micromamba.pin", std::format("{} {}\n", checksum, server.url()));
    return checkout.run({"devices"});
  }

  Checkout checkout;
  std::string program = contents(Checkout::mock_tool);
};

TEST_P(Fetch, FollowsARedirectAndKeepsTheProgram) {
  const Server storage(response("200 OK", program));
  EXPECT_TRUE(ended(run_with_reply(response("302 Found\r\nLocation: " + storage.url())), 0, {"fetching"}));

  std::filesystem::remove_all(checkout.root() / ".env/build");
  EXPECT_TRUE(ended(run_with_reply(response("404 Not Found")), 0));
  EXPECT_EQ(checkout.calls("micromamba create"), 2);
}

TEST_P(Fetch, NeverRunsOrKeepsOtherBytes) {
  EXPECT_TRUE(ended(run_with_reply(response("200 OK", program + "\n")), 1, {"checksum"}));
  EXPECT_EQ(checkout.calls("micromamba"), 0);
  EXPECT_FALSE(std::filesystem::exists(checkout.root() / ".env/micromamba"));
  EXPECT_FALSE(std::filesystem::exists(checkout.root() / ".env/micromamba.part"));
}

TEST_P(Fetch, RecoversFromAMissingFileAndABrokenConnection) {
  const std::string whole = response("200 OK", program);
  EXPECT_TRUE(ended(run_with_reply(response("404 Not Found")), 1, {"could not fetch"}));
  EXPECT_TRUE(ended(run_with_reply(whole.substr(0, whole.size() / 2)), 1, {"could not fetch"}));
  EXPECT_TRUE(ended(run_with_reply(whole), 0));
}

INSTANTIATE_TEST_SUITE_P(Downloaders, Fetch, ::testing::Values("curl", "wget"));

TEST(FetchWithNoDownloader, SaysWhatToInstall) {
  EXPECT_TRUE(ended(Checkout().run({"devices"}), 1, {"install one of", "curl"}));
}

}  // namespace
}  // namespace rushlight::test
