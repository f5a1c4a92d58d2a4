#include "graph/executor.hpp"

#include <algorithm>

#include "gpu/pipelines.hpp"

namespace rushlight::graph {

void add_time(std::vector<PassTiming>& passes, const std::string& name, double milliseconds) {
  auto pass = std::ranges::find(passes, name, &PassTiming::name);
  if (pass == passes.end()) pass = passes.insert(pass, {.name = name});
  pass->milliseconds += milliseconds;
}

Executor::Executor(gpu::Device& device) : storage_(device), scratch_(device), frames_{Frame(device), Frame(device)} {}

Graph Executor::begin() {
  Frame& frame = frames_.at(next_);
  collect(frame);
  frame.arena.reset();
  return {storage_, scratch_, frame.arena, witness_ != nullptr};
}

gpu::Ticket Executor::submit(Graph& graph, Timing timing) {
  const Plan plan = make_plan(graph.uses_, graph.resources_);
  compile_programs(graph, plan);
  Frame& frame = frames_.at(next_);
  gpu::Commands& commands = frame.commands;
  constexpr uint frame_timestamps = 3;  // At its start, after the upload, and at its end.
  commands.begin(static_cast<uint>(graph.names_.size()) + frame_timestamps);
  commands.timestamp();

  bind_memory(graph, plan, commands);
  frame.arena.copy_to_device(commands);
  commands.timestamp();
  frame.timing = timing;
  frame.timed = {"upload"};

  if (graph.watched_) {
    run_watched(graph, plan, commands);
    frame.timed.clear();
  } else {
    for (const Level& level : plan.levels) {
      begin_level(graph, level, commands);
      for (const uint pass : level.passes) {
        graph.records_[pass](commands, graph);
        if (timing == Timing::each_pass) commands.timestamp();
        frame.timed.push_back(graph.names_[pass]);
      }
    }
    commands.timestamp();
  }

  commands.barrier();
  frame.counters = std::move(graph.counters_);
  frame.arena.copy_counters_to_host(commands);
  frame.ticket = commands.submit();
  storage_.end_frame();
  next_ = (next_ + 1) % frames_.size();
  return frame.ticket;
}

/// Takes over `commands` after the upload, and hands them back freshly begun.
void Executor::run_watched(Graph& graph, const Plan& plan, gpu::Commands& commands) {
  const auto run_recorded = [&] {
    storage_.device().wait(commands.submit());
    return commands.read_timestamps().back();
  };
  for (uint id = 0; id < graph.facts_.size(); ++id) {
    graph.facts_[id].image = graph.bindings_[id].image;
    graph.facts_[id].range = graph.located({id}, graph.facts_[id].range);
  }
  witness_->begin_graph(graph.facts_, run_recorded());

  for (uint level = 0; level < plan.levels.size(); ++level) {
    commands.begin(1);
    commands.timestamp();
    begin_level(graph, plan.levels[level], commands);
    run_recorded();
    for (const uint pass : plan.levels[level].passes) {
      const PassFacts facts{
          .name = graph.names_[pass], .job = graph.jobs_[pass], .level = level, .uses = graph.uses_[pass]};
      witness_->before_pass(facts);
      commands.begin(2);
      commands.timestamp();
      graph.records_[pass](commands, graph);
      commands.timestamp();
      witness_->after_pass(facts, run_recorded());
    }
  }
  commands.begin(1);
  commands.timestamp();
}

void Executor::compile_programs(const Graph& graph, const Plan& plan) {
  std::vector<gpu::Program> programs;
  for (const Level& level : plan.levels) {
    for (const uint pass : level.passes) {
      if (graph.programs_[pass].first != nullptr) programs.push_back(graph.programs_[pass]);
    }
  }
  storage_.device().pipelines().prepare(std::move(programs));
}

void Executor::bind_memory(Graph& graph, const Plan& plan, gpu::Commands& commands) {
  scratch_.begin_frame(plan.block_bytes);
  for (std::size_t id = 0; id < graph.bindings_.size(); ++id) {
    Graph::Binding& binding = graph.bindings_[id];
    if (const std::optional<Place>& place = plan.places[id]) {
      binding.scratch = scratch_.range_at(*place, graph.resources_[id].room.bytes);
      if (binding.slot) binding.image = &scratch_.image_at(*place, binding.shape);
    } else if (binding.image != nullptr) {
      commands.initialise(*binding.image);
    }
    if (binding.image != nullptr) binding.slot->bind(*binding.image);
  }
  graph.keep_promises();
}

void Executor::begin_level(const Graph& graph, const Level& level, gpu::Commands& commands) const {
  if (storage_.device().validates() && !level.births.empty()) {
    // Not a number in any float format, and out of range as an index: it shows up a read of what nothing has written.
    constexpr uint poison = UINT32_MAX;
    commands.barrier();
    for (const uint id : level.births) commands.fill(graph.bindings_[id].scratch, poison);
  }
  std::vector<gpu::Image*> fresh;
  for (const uint id : level.births) {
    if (graph.bindings_[id].image != nullptr) fresh.push_back(graph.bindings_[id].image);
  }
  commands.barrier(fresh);
}

void Executor::finish_up_to(gpu::Ticket ticket) {
  for (std::size_t age = 0; age < frames_.size(); ++age) {
    Frame& frame = frames_.at((next_ + age) % frames_.size());
    if (frame.ticket <= ticket) collect(frame);
  }
}

const FrameReport& Executor::finish() {
  finish_up_to(UINT64_MAX);
  return report_;
}

void Executor::collect(Frame& frame) {
  if (frame.ticket == 0) return;
  storage_.device().wait(std::exchange(frame.ticket, 0));
  report_ = {};

  const std::vector<double> times = frame.commands.read_timestamps();
  const bool knows_each = frame.timing == Timing::each_pass;
  report_.milliseconds = knows_each ? times[frame.timed.size()] : times.back();
  for (std::size_t i = 0; i < frame.timed.size(); ++i) {
    const double milliseconds = knows_each ? times[i + 1] - times[i] : 0;
    add_time(report_.passes, frame.timed[i], milliseconds);
    add_time(totals_, frame.timed[i], milliseconds);
  }

  for (const Graph::Counter& counter : frame.counters) {
    if (!counter.is_list) {
      report_.tallies[counter.name] += counter.piece.on_host<uint>();
      continue;
    }
    const auto& header = counter.piece.on_host<ListHeader>();
    storage_.note_list_length(counter.name, header.count);
    if (header.count <= header.capacity) continue;
    report_.overflowed_lists.push_back(counter.name);
    overflows_.push_back(counter.name);
  }
}

}  // namespace rushlight::graph
