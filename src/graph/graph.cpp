#include "graph/graph.hpp"

#include <algorithm>
#include <ranges>

namespace rushlight::graph {
namespace {

/// The first promise. No address is this high, its upper half is not a number as a float, and the chance that any other
/// two words come this close to it is below one in 10^15.
constexpr std::uint64_t first_promise = 0x7ffb'5c3a'9e10'0000;

}  // namespace

Graph::Graph(Storage& storage, Scratch& scratch, Arena& arena, bool watched)
    : storage_(storage), scratch_(scratch), arena_(arena), watched_(watched) {
  add_resource({});  // Id 0 stands for none.
}

Handle Graph::add_resource(const ResourceTraits& traits, std::string_view name, const gpu::BufferRange& range) {
  if (watched_) facts_.push_back({.name = std::string(name), .range = range, .outlives_frame = traits.outlives_frame});
  resources_.push_back(traits);
  bindings_.emplace_back();
  return {static_cast<uint>(resources_.size() - 1)};
}

std::uint64_t Graph::address_of(Handle buffer, const gpu::BufferRange& range) {
  if (range.buffer != nullptr) return range.address();
  promises_.push_back({.buffer = buffer, .range = range});
  return first_promise + promises_.size() - 1;
}

void Graph::find_promises(const Arena::Piece& piece) {
  auto* first = reinterpret_cast<std::uint64_t*>(piece.host.buffer->bytes() + piece.host.offset);
  const std::size_t count = promises_.size();
  for (std::uint64_t& word : std::span(first, piece.host.size / sizeof(std::uint64_t))) {
    if (word - first_promise < count) promised_words_.push_back(&word);
  }
}

void Graph::keep_promises() {
  for (std::uint64_t* word : promised_words_) {
    const Promise& promise = promises_[*word - first_promise];
    const gpu::BufferRange range = located(promise.buffer, promise.range);
    *word = range.buffer != nullptr ? range.address() : 0;
  }
}

gpu::BufferRange Graph::located(Handle buffer, const gpu::BufferRange& range) const {
  return range.buffer != nullptr ? range : bindings_[buffer.id].scratch.part(range.offset, range.size);
}

void Graph::add_label(Handle resource, const ResourceLabel& words) {
  ResourceFacts& facts = facts_[resource.id];
  if (!words.name.empty()) facts.name = words.name;
  facts.look = words.look;
  facts.size = words.size;
}

Image Graph::add_image(const gpu::ImageShape& shape, gpu::Image* image, const ResourceTraits& traits) {
  const Handle handle = add_resource(traits);
  bindings_.back() = {.shape = shape, .image = image, .slot = std::make_unique<gpu::Slot>(device())};
  return {handle, shape.format, shape.size, shape.depth};
}

Image Graph::image(Format format, uvec2 size, uint depth) {
  const gpu::ImageShape shape{.format = format, .size = size, .depth = depth};
  return add_image(shape, nullptr, {.room = scratch_.room_for_image(shape)});
}

Image Graph::borrow(gpu::Image& image, std::string_view name) {
  Image& handle = borrowed_images_[&image];
  if (!handle) handle = label(add_image(image.shape(), &image, {.outlives_frame = true}), {.name = name});
  return handle;
}

Handle Graph::borrow_range(const gpu::BufferRange& range, std::string_view name) {
  Handle& handle = borrowed_buffers_[range.buffer];
  if (!handle) handle = add_resource({.outlives_frame = true}, name, range);
  return handle;
}

void Graph::keep_in(const Image& result, gpu::Image& home) {
  resources_[result.id] = {.outlives_frame = true};
  bindings_[result.id].image = &home;
}

void Graph::lend(const Image& image) {
  if (watched_) return;  // A capture would show its last guest as its old contents.
  for (auto [traits, binding] : std::views::zip(resources_, bindings_)) {
    if (binding.slot && traits.room.bytes > 0 && binding.shape == bindings_[image.id].shape) traits.lender = image.id;
  }
}

History<Image> Graph::image_history(const std::string& name, Format format, uvec2 size, uint depth) {
  const auto [previous, current] = storage_.image_history(name, {.format = format, .size = size, .depth = depth});
  return {.previous = previous ? borrow(*previous, name) : Image{}, .current = borrow(*current, name)};
}

gpu::BufferRange Graph::add_list_header(const std::string& name, const ListShape& shape, uint capacity) {
  const ListHeader header{.vertices_per_item = shape.vertices_per_item,
                          .groups = {groups_per_row, 0, 1},
                          .items_per_group = shape.items_per_group,
                          .capacity = capacity};
  counters_.push_back(
      {.name = name, .piece = arena_.add_counter(std::as_bytes(std::span(&header, 1))), .is_list = true});
  return counters_.back().piece.device;
}

Buffer<uint> Graph::tally(const std::string& name) {
  const uint zero = 0;
  counters_.push_back({.name = name, .piece = arena_.add_counter(std::as_bytes(std::span(&zero, 1)))});
  return add_buffer<uint>(name, counters_.back().piece.device);
}

Pass Graph::compute(std::string name, const gpu::Shader& shader, gpu::Variant variant) {
  return {*this, std::move(name), {.first = &shader, .variant = variant}};
}

Pass Graph::draw(std::string name, const gpu::Shader& vertex, const gpu::Shader& fragment, gpu::Variant variant) {
  return {*this, std::move(name), {.first = &vertex, .fragment = &fragment, .variant = variant}};
}

void Graph::add_pass(std::string name, const PassJob& job, std::vector<Use> uses, Record record) {
  if (watched_) jobs_.push_back(job);
  names_.push_back(std::move(name));
  uses_.push_back(std::move(uses));
  starts_.push_back(Start::transfer);
  records_.push_back(std::move(record));
  programs_.emplace_back();
}

void Graph::add_update(std::string name, Handle target, const gpu::BufferRange& range, std::span<const Patch> patches) {
  std::vector<std::pair<gpu::BufferRange, gpu::BufferRange>> copies;
  copies.reserve(patches.size());
  for (const Patch& patch : patches) {
    copies.emplace_back(arena_.add(patch.bytes).device, range.part(patch.offset, patch.bytes.size()));
  }
  add_pass(std::move(name), {.chore = "Copies what the host has changed into a buffer."}, {{target.id, Access::write}},
           [target, copies = std::move(copies)](gpu::Commands& commands, const Graph& graph) {
             for (const auto& [from, to] : copies) commands.copy(from, graph.located(target, to));
           });
}

Graph::Readback Graph::add_readback(Handle source, const gpu::BufferRange& range) {
  auto host = std::make_shared<const gpu::Buffer>(device(), range.size, gpu::Memory::host);
  add_pass("readback", {.chore = "Copies a buffer to the host."},
           {{source.id, Access::read}, {borrow<std::byte>(*host).id, Access::write}},
           [source, range, host](gpu::Commands& commands, const Graph& graph) {
             commands.copy(graph.located(source, range), gpu::BufferRange::whole(*host));
           });
  return host;
}

Graph::Readback Graph::read_back(const Image& source) {
  const std::uint64_t texels = std::uint64_t{source.size.x} * source.size.y * std::max(source.depth, 1U);
  const std::uint64_t size = texels * gpu::bytes_per_pixel(source.format);
  auto host = std::make_shared<const gpu::Buffer>(device(), size, gpu::Memory::host);
  add_pass("readback", {.chore = "Copies an image to the host."},
           {{source.id, Access::read}, {borrow<std::byte>(*host).id, Access::write}},
           [id = source.id, host](gpu::Commands& commands, const Graph& graph) {
             commands.copy(*graph.bindings_[id].image, gpu::BufferRange::whole(*host));
           });
  return host;
}

Texture Pass::read(const Image& image, const gpu::SamplerState& sampler) {
  const bool holds_integers = image.format == Format::r32u || image.format == Format::rgba32u;
  constexpr gpu::SamplerState unfiltered{.smooth_magnify = false, .smooth_minify = false, .mips = gpu::Mips::none};
  return {use(image, Access::read) | graph_.device().bindless().sampler(holds_integers ? unfiltered : sampler) << 16};
}

uint Pass::use(const Image& image, Access access) {
  if (!image) return 0;
  uses_.push_back({.resource = image.id, .access = access});
  return graph_.bindings_[image.id].slot->index();
}

std::uint64_t Pass::use(Handle buffer, Access access, const gpu::BufferRange& range) {
  if (!buffer) return 0;
  uses_.push_back({.resource = buffer.id, .access = access});
  return graph_.address_of(buffer, range);
}

void Pass::launch(Start how, std::span<const std::byte> parameters, std::function<void(gpu::Commands&)> start) {
  const Arena::Piece piece = graph_.arena_.add(parameters);
  graph_.find_promises(piece);
  graph_.add_pass(
      std::move(name_), {.shader = program_.first}, std::move(uses_),
      [program = program_, range = piece.device, start = std::move(start)](gpu::Commands& commands, const Graph&) {
        commands.use(program, range);
        start(commands);
      });
  graph_.starts_.back() = how;
  graph_.programs_.back() = program_;
}

}  // namespace rushlight::graph
