#pragma once

#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "graph/graph.hpp"

namespace rushlight::graph {

struct PassTiming {
  std::string name;
  double milliseconds = 0;
};

/// Adds to the pass of that name, or appends one.
void add_time(std::vector<PassTiming>& passes, const std::string& name, double milliseconds);

/// A timer after each pass keeps those of one level from running side by side.
enum class Timing : std::uint8_t { each_pass, whole_frame };

struct FrameReport {
  double milliseconds = 0;
  std::vector<PassTiming> passes;  ///< In the order they ran. Passes of one name are added together.
  std::map<std::string, std::uint64_t> tallies;
  std::vector<std::string> overflowed_lists;
};

class Executor;

/// Another view's graph, to run side by side with one. A small frame is mostly waits at barriers, which it then shares.
/// The two may have nothing in common but images that the rider writes and the other reads.
struct Rider {
  Executor* executor = nullptr;
  Graph* graph = nullptr;
};

/// Runs one view's graphs, two frames at a time.
class Executor {
 public:
  explicit Executor(gpu::Device& device);

  /// Waits if two frames are in flight.
  Graph begin();
  /// With `Timing::whole_frame`, the report lists each pass with a time of 0. A rider's time counts as this
  /// frame's, and its own report has none.
  gpu::Ticket submit(Graph& graph, Timing timing = Timing::each_pass, const Rider& rider = {});
  /// Waits for the frames up to that one, and leaves a later one running.
  void finish_up_to(gpu::Ticket ticket);
  /// Waits for every frame, and reports on the last.
  const FrameReport& finish();

  /// The names of the lists that have overflowed in finished frames since the last call.
  std::vector<std::string> take_overflows() { return std::exchange(overflows_, {}); }

  /// The times of all the finished frames since the last call, added up.
  std::vector<PassTiming> take_total_timings() { return std::exchange(totals_, {}); }

  /// The graphs that begin from now on run one pass at a time before `witness`. Null ends that.
  void watch(Witness* witness) { witness_ = witness; }
  [[nodiscard]] bool is_watched() const { return witness_ != nullptr; }

  Storage& storage() { return storage_; }

 private:
  struct Frame {
    explicit Frame(gpu::Device& device) : commands(device), arena(device) {}

    gpu::Commands commands;
    Arena arena;
    gpu::Ticket ticket = 0;  ///< 0 when it is not in flight.
    Timing timing = Timing::each_pass;
    std::vector<std::string> timed;  ///< Empty if it rode with another, or was watched.
    std::vector<Graph::Counter> counters;
  };

  struct Job {
    const Graph* graph;
    uint pass;

    [[nodiscard]] Start start() const { return graph->starts_[pass]; }
  };

  /// All that runs between two barriers: a level of the graph, and one of its rider's.
  struct Wave {
    std::vector<Job> jobs;
    std::vector<const Graph::Binding*> births;
  };

  Plan prepare(Graph& graph);
  void compile_programs(const Graph& graph, const Plan& plan);
  void upload(Graph& graph, const Plan& plan, gpu::Commands& commands);
  static void add_waves(std::vector<Wave>& waves, std::size_t first, const Graph& graph, const Plan& plan);
  static std::size_t head_start(const Graph& rider, const Plan& riders_plan, const Graph& graph, const Plan& plan);
  void begin_wave(const Wave& wave, const Wave* previous, gpu::Commands& commands) const;
  void run(std::span<const Wave> waves, Frame& frame) const;
  void run_watched(Graph& graph, std::span<const Wave> waves, gpu::Commands& commands);
  void end_frame(Graph& graph, gpu::Ticket ticket);
  void collect(Frame& frame);
  void report_times(const Frame& frame);
  void report_counters(const Frame& frame);

  Storage storage_;
  Scratch scratch_;
  std::array<Frame, 2> frames_;
  std::size_t next_ = 0;
  Witness* witness_ = nullptr;
  FrameReport report_;
  std::vector<PassTiming> totals_;
  std::vector<std::string> overflows_;
};

}  // namespace rushlight::graph
