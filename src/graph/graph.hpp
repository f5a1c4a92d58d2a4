#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "gpu/bindless.hpp"
#include "graph/arena.hpp"
#include "graph/handles.hpp"
#include "graph/plan.hpp"
#include "graph/scratch.hpp"
#include "graph/shared.h"
#include "graph/storage.hpp"
#include "graph/witness.hpp"

namespace rushlight::graph {

class Pass;

/// How a pass starts, which decides the barriers round it. A level's passes start in this order, because a GPU finishes
/// all that it has begun before it fills or copies.
enum class Start : std::uint8_t { transfer, indirect, direct };

/// One frame, declared in order. Nothing runs until an `Executor` takes it.
class Graph {
 public:
  /// Only a graph that is `watched` keeps names and labels.
  Graph(Storage& storage, Scratch& scratch, Arena& arena, bool watched = false);

  [[nodiscard]] gpu::Device& device() const { return storage_.device(); }

  // These live for this frame, and start with any contents.
  Image image(Format format, uvec2 size, uint depth = 0);
  Image image_like(const Image& other) { return image(other.format, other.size, other.depth); }
  template <class Item>
  Buffer<Item> buffer(std::string_view name, std::uint64_t count) {
    const gpu::BufferRange range{.size = count * sizeof(Item)};
    return add_buffer<Item>(name, range, {.room = scratch_.room_for_buffer(range.size)});
  }
  template <class Item>
  List<Item> list(const std::string& name, const ListShape& shape) {
    const uint capacity = std::min(storage_.list_capacity(name, shape.least_capacity), shape.most_capacity);
    const Buffer<Item> items = buffer<Item>(name, capacity);
    return {items, items.range, add_list_header(name, shape, capacity), capacity};
  }

  /// An item of zeros follows the last, because lavapipe makes a loop's uniform loads once more after the loop has
  /// ended. So an array that a shader loops over must come from here even when it is empty.
  template <class Item>
  Buffer<Item> upload(const std::vector<Item>& items) {
    const Arena::Piece piece = arena_.add(std::as_bytes(std::span(items)), sizeof(Item));
    if (alignof(Item) >= alignof(Reader<Item>)) find_promises(piece);
    return add_buffer<Item>({}, piece.device);
  }

  /// For an upload that points to `buffer`. It records no dependency, and is of use only to a shader.
  template <class Item>
  Reader<Item> address_of(const Buffer<Item>& buffer) {
    return {address_of(buffer, buffer.range)};
  }

  /// One number that starts at 0 and comes back in the frame's report.
  Buffer<uint> tally(const std::string& name);

  // These outlive the frame, so the passes that write them always run.
  History<Image> image_history(const std::string& name, Format format, uvec2 size, uint depth = 0);
  template <class Item>
  History<Buffer<Item>> buffer_history(const std::string& name, std::uint64_t count) {
    const auto [previous, current] = storage_.buffer_history(name, count * sizeof(Item));
    return {.previous = previous ? borrow<Item>(*previous, name) : Buffer<Item>{},
            .current = borrow<Item>(*current, name)};
  }
  /// Borrowing an image or a buffer again gives the same handle, so all the passes that use it are put in order.
  Image borrow(gpu::Image& image, std::string_view name = {});
  template <class Item>
  Buffer<Item> borrow(const gpu::Buffer& buffer, std::string_view name = {}) {
    return borrow<Item>(gpu::BufferRange::whole(buffer), name);
  }
  template <class Item>
  Buffer<Item> borrow(const gpu::BufferRange& range, std::string_view name = {}) {
    return {borrow_range(range, name), range};
  }

  /// Tells a frame capture what a resource is, and returns it. One with no name is called after the pass that makes it.
  template <class Resource>
  Resource label(const Resource& resource, const ResourceLabel& words) {
    if (watched_ && resource) add_label(resource, words);
    return resource;
  }

  /// Makes the passes behind `result` run, though no pass reads it.
  void keep(Handle result) { resources_[result.id].outlives_frame = true; }
  /// The same for a result of `image`, which is drawn straight into `home`. Their shapes must be equal.
  void keep_in(const Image& result, gpu::Image& home);
  /// For a borrowed image whose old contents are of no use. Until its first pass, it stands in for earlier images of
  /// the same shape.
  void lend(const Image& image);

  Pass compute(std::string name, const gpu::Shader& shader, gpu::Variant variant = {});
  Pass draw(std::string name, const gpu::Shader& vertex, const gpu::Shader& fragment, gpu::Variant variant = {});

  template <class Item>
  void zero(std::string name, const Buffer<Item>& target) {
    add_pass(std::move(name), {.chore = "Fills a buffer with zeros."}, {{target.id, Access::write}},
             [target](gpu::Commands& commands, const Graph& graph) {
               commands.fill(graph.located(target, target.range), 0);
             });
  }

  /// Bytes for part of a buffer.
  struct Patch {
    std::uint64_t offset = 0;
    std::span<const std::byte> bytes;
  };
  /// The patches must not overlap.
  template <class Item>
  void update(std::string name, const Buffer<Item>& target, std::span<const Patch> patches) {
    add_update(std::move(name), target, target.range, patches);
  }

  /// Host memory that holds the contents once the frame has finished.
  using Readback = std::shared_ptr<const gpu::Buffer>;
  Readback read_back(const Image& source);
  template <class Item>
  Readback read_back(const Buffer<Item>& source) {
    return add_readback(source, source.range);
  }

 private:
  friend class Pass;
  friend class Executor;

  using Record = std::function<void(gpu::Commands&, const Graph&)>;

  /// What a resource is. Where it lies in scratch memory is not known until the frame is planned.
  struct Binding {
    gpu::ImageShape shape{};
    gpu::Image* image = nullptr;
    std::unique_ptr<gpu::Slot> slot{};  ///< Null for a buffer.
    gpu::BufferRange scratch{};
  };

  /// Parameters are written before scratch memory is shared out. So they get a promise in place of an address in it,
  /// and once the frame is planned it is overwritten wherever it was found, as a linker would.
  struct Promise {
    Handle buffer{};
    gpu::BufferRange range{};
  };

  struct Counter {
    std::string name;
    Arena::Piece piece;
    bool is_list = false;
  };

  Handle add_resource(const ResourceTraits& traits, std::string_view name = {}, const gpu::BufferRange& range = {});
  template <class Item>
  Buffer<Item> add_buffer(std::string_view name, const gpu::BufferRange& range, const ResourceTraits& traits = {}) {
    return {add_resource(traits, name, range), range};
  }
  Handle borrow_range(const gpu::BufferRange& range, std::string_view name);
  std::uint64_t address_of(Handle buffer, const gpu::BufferRange& range);
  void find_promises(const Arena::Piece& piece);
  void keep_promises();
  /// Once the frame is planned.
  [[nodiscard]] gpu::BufferRange located(Handle buffer, const gpu::BufferRange& range) const;
  void add_label(Handle resource, const ResourceLabel& words);
  Image add_image(const gpu::ImageShape& shape, gpu::Image* image, const ResourceTraits& traits);
  gpu::BufferRange add_list_header(const std::string& name, const ListShape& shape, uint capacity);
  void add_pass(std::string name, const PassJob& job, std::vector<Use> uses, Record record);
  void add_update(std::string name, Handle target, const gpu::BufferRange& range, std::span<const Patch> patches);
  Readback add_readback(Handle source, const gpu::BufferRange& range);

  Storage& storage_;
  Scratch& scratch_;
  Arena& arena_;
  bool watched_;
  std::vector<Promise> promises_;
  std::vector<std::uint64_t*> promised_words_;  ///< In the arena.
  std::vector<Counter> counters_;
  std::map<const gpu::Image*, Image> borrowed_images_;
  std::map<const gpu::Buffer*, Handle> borrowed_buffers_;
  // By resource id.
  std::vector<ResourceTraits> resources_;
  std::vector<Binding> bindings_;
  std::vector<ResourceFacts> facts_;  ///< Empty unless it is watched.
  // By pass.
  std::vector<std::string> names_;
  std::vector<PassJob> jobs_;  ///< Likewise.
  std::vector<std::vector<Use>> uses_;
  std::vector<Start> starts_;
  std::vector<Record> records_;
  std::vector<gpu::Program> programs_;  ///< Empty for a copy or a fill.
};

/// Naming a resource here both records the dependency and gives what the shader needs to reach it. A pass ends with one
/// call that takes its parameters.
class Pass {
 public:
  /// It is sampled bilinearly and clamped, unless `sampler` says otherwise or it holds integers.
  Texture read(const Image& image, const gpu::SamplerState& sampler = {});
  Target write(const Image& image) { return {use(image, Access::write)}; }
  Target merge(const Image& image) { return {use(image, Access::merge)}; }

  template <class Item>
  Reader<Item> read(const Buffer<Item>& buffer) {
    return {use(buffer, Access::read, buffer.range)};
  }
  template <class Item>
  Writer<Item> write(const Buffer<Item>& buffer) {
    return {use(buffer, Access::write, buffer.range)};
  }
  template <class Item>
  Writer<Item> merge(const Buffer<Item>& buffer) {
    return {use(buffer, Access::merge, buffer.range)};
  }

  template <class Item>
  ListReader<Item> read(const List<Item>& list) {
    return {{use(list, Access::read, list.header)}, {use(list, Access::read, list.items)}};
  }
  template <class Item>
  ListWriter<Item> append(const List<Item>& list) {
    return {{use(list, Access::merge, list.header)}, {use(list, Access::merge, list.items)}};
  }

  /// Sets one of the shader's specialisation constants.
  void specialise(uint constant_id, uint value) { program_.variant.at(constant_id) = value; }

  /// One thread a pixel, in a `PIXEL_SHADER`. Threads past the edge run too.
  template <class Parameters>
  void over(const Image& image, const Parameters& parameters) {
    over(image.size, parameters);
  }
  template <class Parameters>
  void over(uvec2 size, const Parameters& parameters) {
    dispatch(uvec3(divide_up(size, uvec2(pixel_group_width, pixel_group_height)), 1), parameters);
  }
  template <class Parameters>
  void dispatch(uvec3 groups, const Parameters& parameters) {
    launch(Start::direct, std::as_bytes(std::span(&parameters, 1)),
           [groups](gpu::Commands& commands) { commands.dispatch(groups); });
  }

  /// Enough workgroups for the list's items, and some past its end.
  template <class Item, class Parameters>
  void over(const List<Item>& list, const Parameters& parameters) {
    read(list);
    const gpu::BufferRange groups = list.header.part(offsetof(ListHeader, groups), sizeof(uvec3));
    launch(Start::indirect, std::as_bytes(std::span(&parameters, 1)),
           [groups](gpu::Commands& commands) { commands.dispatch(groups); });
  }

  /// One instance for each item that was appended, even past the list's capacity.
  template <class Item, class Parameters>
  void draw(const List<Item>& list, uvec2 viewport, const Parameters& parameters) {
    read(list);
    launch(Start::indirect, std::as_bytes(std::span(&parameters, 1)),
           [viewport, header = list.header](gpu::Commands& commands) { commands.draw(viewport, header); });
  }

 private:
  friend class Graph;
  Pass(Graph& graph, std::string name, const gpu::Program& program)
      : graph_(graph), name_(std::move(name)), program_(program) {}

  uint use(const Image& image, Access access);
  std::uint64_t use(Handle buffer, Access access, const gpu::BufferRange& range);
  void launch(Start how, std::span<const std::byte> parameters, std::function<void(gpu::Commands&)> start);

  Graph& graph_;
  std::string name_;
  gpu::Program program_;
  std::vector<Use> uses_;
};

}  // namespace rushlight::graph
