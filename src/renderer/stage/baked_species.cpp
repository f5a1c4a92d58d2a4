#include "renderer/stage/baked_species.hpp"

#include <algorithm>
#include <cmath>

#include "bake/animal.hpp"
#include "base/fail.hpp"
#include "passes/swarm/draw.h"
#include "renderer/assets/gpu_material.hpp"
#include "renderer/stage/baked_clip.hpp"
#include "rushlight/object.hpp"

namespace rushlight::renderer {
namespace {

using namespace passes;

constexpr std::array<uint, swarm_lod_count> most_triangles{4096, 400, 96, 20};
static_assert(most_triangles[0] <= 1U << triangle_bits_of(0) && most_triangles[1] <= 1U << triangle_bits_of(1) &&
              most_triangles[2] <= 1U << triangle_bits_of(2) && most_triangles[3] <= 1U << triangle_bits_of(3));

constexpr double most_spans = 64;
constexpr std::uint64_t most_vertices = 250'000;
/// A part starts from its finest level that has no more meshlets than this, or else its last.
constexpr uint most_source_meshlets = 160;

/// The model's triangles as one mesh.
struct Whole {
  bake::Flipbook flipbook;
  std::vector<std::vector<vec3>> normals;  ///< Like the flipbook's frames.
  std::vector<uint> first_vertices;        ///< For each part.
};

void append_triangles(const bake::BakedPrimitive& baked, uint first_vertex, bool mirrored, std::vector<uint>& indices) {
  auto lod = baked.lods.begin();
  while (lod->meshlet_count > most_source_meshlets && lod + 1 != baked.lods.end()) ++lod;
  for (const bake::Meshlet& meshlet : std::span(baked.meshlets).subspan(lod->first_meshlet, lod->meshlet_count)) {
    for (const uint bytes :
         std::span(baked.meshlet_triangles).subspan(meshlet.first_triangle, meshlet.triangle_count)) {
      for (const uint shift : {0U, mirrored ? 16U : 8U, mirrored ? 8U : 16U}) {
        indices.push_back(first_vertex + baked.meshlet_vertices[meshlet.first_vertex + (bytes >> shift & 0xffU)]);
      }
    }
  }
}

Whole gather(const GpuModel& gpu, std::span<const Stance> stances) {
  Whole whole;
  bake::Flipbook& flipbook = whole.flipbook;
  flipbook.frames.resize(stances.size());
  whole.normals.resize(stances.size());
  for (uint index = 0; index < gpu.parts.size(); ++index) {
    const Part& part = gpu.parts[index];
    const scene::Primitive& mesh = part.baked->vertices;
    const uint first = whole.first_vertices.emplace_back(static_cast<uint>(flipbook.parts.size()));
    if (mesh.topology != scene::Topology::triangles) continue;
    if (first + mesh.positions.size() > most_vertices) fail("a swarm's model has at most {} vertices", most_vertices);

    flipbook.parts.resize(first + mesh.positions.size(), index);
    if (!mesh.uv_sets.empty()) flipbook.uvs.append_range(mesh.uv_sets.front());
    flipbook.uvs.resize(flipbook.parts.size(), vec2(0));
    const Placement start = place(part, stances.front());
    const dmat4 model_from_mesh = start.scene_from_part * start.part_from_mesh;
    append_triangles(*part.baked, first, glm::determinant(model_from_mesh) < 0, flipbook.indices);
    for (std::size_t frame = 0; frame < stances.size(); ++frame) {
      for (const PosedVertex& vertex : posed_vertices(*part.baked, place(part, stances[frame]))) {
        flipbook.frames[frame].push_back(vertex.position);
        whole.normals[frame].push_back(vertex.normal);
      }
    }
  }
  return whole;
}

/// Makes it one unit long, with the middle of its body over the origin and its lowest point on the ground.
void normalise(bake::Flipbook& flipbook, Species& species) {
  const std::vector<vec3>& points = flipbook.frames.front();
  double area = 0;
  double from_above = 0;
  dvec3 moment(0);
  for (std::size_t first = 0; first < flipbook.indices.size(); first += 3) {
    const auto corner = [&](std::size_t which) { return dvec3(points[flipbook.indices[first + which]]); };
    const dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0;
    area += glm::length(normal);
    from_above += std::abs(normal.y) / 2;
    moment += glm::length(normal) * (corner(0) + corner(1) + corner(2)) / 3.0;
  }
  Box bounds;
  for (const std::vector<vec3>& frame : flipbook.frames) {
    for (const vec3 point : frame) bounds.include(dvec3(point));
  }
  const double length = bounds.max.z - bounds.min.z;
  if (!std::isnormal(area) || !std::isnormal(length)) fail("a swarm's model needs triangles, and a length along Z");

  const dvec3 feet(moment.x / area, bounds.min.y, moment.z / area);
  const dvec3 middle = (bounds.centre() - feet) / length;
  double radius = 0;
  for (std::vector<vec3>& frame : flipbook.frames) {
    for (vec3& point : frame) {
      point = (dvec3(point) - feet) / length;
      radius = std::max(radius, glm::distance(dvec3(point), middle));
    }
  }
  species.sphere = dvec4(middle, radius);
  species.footprint = static_cast<float>(std::clamp(from_above / (length * length), 0.01, 4.0));
  species.height = static_cast<float>(std::clamp(1.7 * (moment.y / area - feet.y) / length, 0.02, 4.0));
}

/// The arrays of all the levels, as the device takes them.
struct Arrays {
  std::vector<std::vector<Vertex>> frames{};
  std::array<std::vector<vec2>, 2> uv_sets{};
  std::vector<uvec2> colours{};
  std::vector<AnimalFace> faces{};
  std::vector<LodData> lods{};
  std::vector<MeshletData> meshlets{};
  std::vector<uint> meshlet_vertices{};
  std::vector<uint> meshlet_triangles{};

  void add_meshlets(const bake::AnimalLevel& level) {
    const auto first_triangle = static_cast<uint>(meshlet_triangles.size());
    lods.push_back({.first_meshlet = static_cast<uint>(meshlets.size()),
                    .meshlet_count = static_cast<uint>(level.meshlets.size())});
    for (const bake::Meshlet& meshlet : level.meshlets) {
      meshlets.push_back({.first_vertex = static_cast<uint>(meshlet_vertices.size()) + meshlet.first_vertex,
                          .vertex_count = meshlet.vertex_count,
                          .first_triangle = first_triangle + meshlet.first_triangle,
                          .triangle_count = meshlet.triangle_count});
    }
    for (const uint corner : level.meshlet_vertices) meshlet_vertices.push_back(3 * first_triangle + corner);
    meshlet_triangles.append_range(level.meshlet_triangles);
  }

  void add_frames(const bake::AnimalLevel& level, const Whole& whole, const GpuModel& gpu) {
    frames.resize(whole.normals.size());
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
      const std::vector<vec3>& points = whole.flipbook.frames[frame];
      const std::vector<vec3> smooth = bake::smooth_normals(level, points);
      for (const auto& [place, look] : level.corners) {
        const bool keeps_normal =
            !level.is_simplified && !gpu.parts[whole.flipbook.parts[look]].baked->vertices.normals.empty();
        // A nose or a tail would turn into a paddle.
        const float swell = level.swell * std::clamp(1.8F - 5 * std::abs(points[place].z), 0.0F, 1.0F);
        frames[frame].push_back(
            {.position = points[place] + smooth[place] * swell,
             .normal = pack_direction(keeps_normal ? whole.normals[frame][look] : smooth[place], 16)});
      }
    }
  }

  void add_looks(const bake::AnimalLevel& level, const Whole& whole, const bake::BakedModel& source,
                 const GpuModel& gpu) {
    constexpr uint flags = instance_alive | instance_in_swarm | instance_baked | instance_has_normals |
                           uint{character_group} << instance_decal_groups_shift;
    for (const bake::AnimalCorner& corner : level.corners) {
      const uint part = whole.flipbook.parts[corner.look];
      const uint vertex = corner.look - whole.first_vertices[part];
      const scene::Primitive& mesh = gpu.parts[part].baked->vertices;
      if (colours.size() % 3 == 0) {
        const uint sides = instance_flags_of(source.model.materials[mesh.material]) & instance_double_sided;
        faces.push_back({.material = gpu.materials[mesh.material], .flags = flags | sides});
      }
      colours.push_back(pack_colour(mesh.colours.empty() ? vec4(1) : mesh.colours[vertex]));
      for (std::size_t set = 0; set < uv_sets.size(); ++set) {
        const bool has_set = set < mesh.uv_sets.size() && vertex < mesh.uv_sets[set].size();
        uv_sets.at(set).push_back(has_set ? mesh.uv_sets[set][vertex] : vec2(0));
      }
    }
  }

  Geometry stored(gpu::Upload& upload, Heap& heap) const {
    const Reader<Vertex> vertices = heap.add(upload, std::views::join(frames) | std::ranges::to<std::vector>());
    return {.meshlet_vertices = heap.add(upload, meshlet_vertices),
            .meshlet_triangles = heap.add(upload, meshlet_triangles),
            .vertices = vertices,
            .uvs = heap.add(upload, std::views::join(uv_sets) | std::ranges::to<std::vector>()),
            .colours = heap.add(upload, colours),
            .vertex_count = static_cast<uint>(colours.size()),
            .uv_set_count = static_cast<uint>(uv_sets.size()),
            .previous_vertices = vertices,
            .meshlets = heap.add(upload, meshlets),
            .lods = heap.add(upload, lods),
            .lod_count = swarm_lod_count,
            .baked_spans = static_cast<uint>(frames.size() - 1),
            .rest_vertices = vertices};
  }
};

}  // namespace

BakedSpecies::BakedSpecies(gpu::Device& device, std::shared_ptr<const bake::BakedModel> model, const GpuModel& gpu,
                           uint clip, double degrees)
    : source(std::move(model)), animation(clip), turn(degrees) {
  const double spans =
      std::clamp(std::ceil(source->model.animations[clip].duration * baked_frames_per_second), 1.0, most_spans);
  std::vector<Stance> stances = stances_through(source->model, clip, static_cast<uint>(spans));
  const double cosine = std::cos(glm::radians(degrees));
  const double sine = std::sin(glm::radians(degrees));
  for (Stance& stance : stances) stance.scene_from_model = dmat3(cosine, 0, -sine, 0, 1, 0, sine, 0, cosine);
  Whole whole = gather(gpu, stances);
  normalise(whole.flipbook, species);

  Arrays arrays;
  float most_swell = 0;
  for (uint lod = 0; lod < swarm_lod_count; ++lod) {
    const bake::AnimalLevel level = bake::animal_level(whole.flipbook, most_triangles.at(lod), swarm_group_vertices);
    const uint vertex_count = std::ranges::max(level.meshlets, {}, &bake::Meshlet::vertex_count).vertex_count;
    const uint triangle_count = std::ranges::max(level.meshlets, {}, &bake::Meshlet::triangle_count).triangle_count;
    const uint animals_per_group =
        std::min({swarm_group_vertices / vertex_count, swarm_group_triangles / triangle_count, swarm_group_animals});
    species.lods.at(lod) = {.first_triangle = static_cast<uint>(arrays.faces.size()),
                            .triangle_count = static_cast<uint>(level.meshlet_triangles.size()),
                            .animals_per_group = animals_per_group};
    most_swell = std::max(most_swell, level.swell);
    arrays.add_meshlets(level);
    arrays.add_frames(level, whole, gpu);
    arrays.add_looks(level, whole, *source, gpu);
  }
  arrays.meshlets.emplace_back();  // The rasteriser loops over them: see `Graph::upload`.
  species.sphere.w += most_swell;
  for (const Part& part : gpu.parts) {
    const scene::Material& material = source->model.materials[part.baked->vertices.material];
    species.features |= features_of(material);
    species.double_sided = species.double_sided || (instance_flags_of(material) & instance_double_sided) != 0;
  }

  gpu::Upload upload(device);
  species.geometry = heap.add(upload, std::vector{arrays.stored(upload, heap)});
  species.faces = heap.add(upload, arrays.faces);
  upload.finish();
}

}  // namespace rushlight::renderer
