#include "graph/executor.hpp"

#include <algorithm>
#include <ranges>

#include "gpu/pipelines.hpp"

namespace rushlight::graph {
namespace {

/// Not a number in any float format, and out of range as an index: it shows up a read of what nothing has written.
constexpr uint poison = UINT32_MAX;

}  // namespace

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

gpu::Ticket Executor::submit(Graph& graph, Timing timing, const Rider& rider) {
  const bool carries = rider.executor != nullptr;
  const Plan plan = prepare(graph);
  const Plan riders_plan = carries ? rider.executor->prepare(*rider.graph) : Plan{};
  Frame& frame = frames_.at(next_);
  gpu::Commands& commands = frame.commands;
  constexpr std::size_t frame_timestamps = 3;  // At its start, after the upload, and at its end.
  commands.begin(
      static_cast<uint>(graph.names_.size() + (carries ? rider.graph->names_.size() : 0) + frame_timestamps));
  commands.timestamp();

  std::vector<Wave> waves;
  if (carries) {
    rider.executor->upload(*rider.graph, riders_plan, commands);
    add_waves(waves, 0, *rider.graph, riders_plan);
  }
  upload(graph, plan, commands);
  add_waves(waves, carries ? head_start(*rider.graph, riders_plan, graph, plan) : 0, graph, plan);
  commands.timestamp();
  frame.timing = timing;
  frame.timed = {"upload"};
  if (graph.watched_) {
    run_watched(graph, waves, commands);
    frame.timed.clear();
  } else {
    run(waves, frame);
  }

  commands.barrier();
  graph.arena_.copy_counters_to_host(commands);
  if (carries) rider.graph->arena_.copy_counters_to_host(commands);
  const gpu::Ticket ticket = commands.submit();
  if (carries) rider.executor->end_frame(*rider.graph, ticket);
  end_frame(graph, ticket);
  return ticket;
}

void Executor::end_frame(Graph& graph, gpu::Ticket ticket) {
  Frame& frame = frames_.at(next_);
  frame.counters = std::move(graph.counters_);
  frame.ticket = ticket;
  storage_.end_frame();
  next_ = (next_ + 1) % frames_.size();
}

void Executor::run(std::span<const Wave> waves, Frame& frame) const {
  const Wave* previous = nullptr;
  for (const Wave& wave : waves) {
    begin_wave(wave, std::exchange(previous, &wave), frame.commands);
    for (const auto [graph, pass] : wave.jobs) {
      graph->records_[pass](frame.commands, *graph);
      if (frame.timing == Timing::each_pass) frame.commands.timestamp();
      frame.timed.push_back(graph->names_[pass]);
    }
  }
  frame.commands.timestamp();
}

/// Takes over `commands` after the upload, and hands them back freshly begun.
void Executor::run_watched(Graph& graph, std::span<const Wave> waves, gpu::Commands& commands) {
  const auto run_recorded = [&] {
    storage_.device().wait(commands.submit());
    return commands.read_timestamps().back();
  };
  for (uint id = 0; id < graph.facts_.size(); ++id) {
    graph.facts_[id].image = graph.bindings_[id].image;
    graph.facts_[id].range = graph.located({id}, graph.facts_[id].range);
  }
  witness_->begin_graph(graph.facts_, run_recorded());

  for (uint level = 0; level < waves.size(); ++level) {
    commands.begin(1);
    commands.timestamp();
    begin_wave(waves[level], nullptr, commands);
    run_recorded();
    for (const auto [_, pass] : waves[level].jobs) {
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

Plan Executor::prepare(Graph& graph) {
  frames_.at(next_).timed.clear();
  Plan plan = make_plan(graph.uses_, graph.resources_);
  compile_programs(graph, plan);
  return plan;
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

void Executor::upload(Graph& graph, const Plan& plan, gpu::Commands& commands) {
  scratch_.begin_frame(plan.block_bytes);
  for (const auto [guest, lender] : plan.guests) graph.bindings_[guest].image = graph.bindings_[lender].image;
  for (std::size_t id = 0; id < graph.bindings_.size(); ++id) {
    Graph::Binding& binding = graph.bindings_[id];
    if (const std::optional<Place>& place = plan.places[id]) {
      binding.scratch = scratch_.range_at(*place, graph.resources_[id].room.bytes);
      if (binding.slot) binding.image = &scratch_.image_at(*place, binding.shape);
    } else if (binding.image != nullptr && storage_.device().validates()) {
      commands.initialise(*binding.image, poison);
    } else if (binding.image != nullptr) {
      commands.initialise(*binding.image);
    }
    if (binding.image != nullptr) binding.slot->bind(*binding.image);
  }
  graph.keep_promises();
  graph.arena_.copy_to_device(commands);
}

void Executor::add_waves(std::vector<Wave>& waves, std::size_t first, const Graph& graph, const Plan& plan) {
  waves.resize(std::max(waves.size(), first + plan.levels.size()));
  for (const auto& [wave, level] : std::views::zip(std::span(waves).subspan(first), plan.levels)) {
    for (const uint pass : level.passes) wave.jobs.push_back({.graph = &graph, .pass = pass});
    for (const uint id : level.births) wave.births.push_back(&graph.bindings_[id]);
    std::ranges::stable_sort(wave.jobs, {}, &Job::start);
  }
}

/// The waves that the rider needs to itself, to be done before the graph reads one of its images.
std::size_t Executor::head_start(const Graph& rider, const Plan& riders_plan, const Graph& graph, const Plan& plan) {
  std::vector<uint> shared;
  for (const auto& [image, handle] : graph.borrowed_images_) {
    if (std::ranges::contains(rider.bindings_, image, &Graph::Binding::image)) shared.push_back(handle.id);
  }
  const auto reads_shared = [&](uint pass) {
    return std::ranges::find_first_of(graph.uses_[pass], shared, {}, &Use::resource) != graph.uses_[pass].end();
  };
  for (std::size_t level = 0; level < std::min(plan.levels.size(), riders_plan.levels.size()); ++level) {
    if (std::ranges::any_of(plan.levels[level].passes, reads_shared)) return riders_plan.levels.size() - level;
  }
  return 0;
}

/// With no `previous` wave, anything may have come before.
void Executor::begin_wave(const Wave& wave, const Wave* previous, gpu::Commands& commands) const {
  if (storage_.device().validates() && !wave.births.empty()) {
    commands.barrier();
    for (const Graph::Binding* born : wave.births) commands.fill(born->scratch, poison);
    commands.barrier();
  }
  std::vector<gpu::Image*> fresh;
  for (const Graph::Binding* born : wave.births) {
    if (born->image != nullptr) fresh.push_back(born->image);
  }
  const auto dispatches = [](const Job& job) {
    return job.start() != Start::transfer && job.graph->programs_[job.pass].fragment == nullptr;
  };
  const auto is_direct = [](const Job& job) { return job.start() == Start::direct; };
  if (previous != nullptr && std::ranges::all_of(previous->jobs, dispatches) &&
      std::ranges::all_of(wave.jobs, is_direct)) {
    commands.barrier_between_dispatches(fresh);
  } else {
    commands.barrier(fresh);
  }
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

  if (!frame.timed.empty()) report_times(frame);
  report_counters(frame);
}

void Executor::report_times(const Frame& frame) {
  const std::vector<double> times = frame.commands.read_timestamps();
  const bool knows_each = frame.timing == Timing::each_pass;
  report_.milliseconds = knows_each ? times[frame.timed.size()] : times.back();
  for (std::size_t i = 0; i < frame.timed.size(); ++i) {
    const double milliseconds = knows_each ? times[i + 1] - times[i] : 0;
    add_time(report_.passes, frame.timed[i], milliseconds);
    add_time(totals_, frame.timed[i], milliseconds);
  }
}

void Executor::report_counters(const Frame& frame) {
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
