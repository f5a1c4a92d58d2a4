#pragma once

#include <array>

#include "rushlight/emitter.hpp"
#include "scene/members.hpp"

namespace rushlight::scene {

inline constexpr std::size_t most_curve_values = 16;
inline constexpr std::size_t most_bursts = 64;
inline constexpr std::uint32_t most_segments = 256;
inline constexpr std::uint32_t most_branches = 32;
inline constexpr int most_frames_a_side = 64;
/// Of metres, seconds and their ratios. Products of a few still fit a float.
inline constexpr double largest_measure = 1e6;
inline constexpr double shortest_life = 1e-3;

template <class Owner, class Value>
struct CurveMember {
  std::string_view name;
  Curve<Value> Owner::* member;
  double least;
  double most;
};

inline constexpr auto emitter_numbers = std::to_array<NumberMember<Emitter>>({
    {"rate", &Emitter::rate, 0, 1e9},
    {"start", &Emitter::start, -1e12, 1e12},
    {"repeat", &Emitter::repeat, 0, largest_measure},
});

inline constexpr auto motion_numbers = std::to_array<NumberMember<ParticleMotion>>({
    {"cone", &ParticleMotion::cone, 0, 180},
    {"gravity", &ParticleMotion::gravity, -largest_measure, largest_measure},
    {"drag", &ParticleMotion::drag, 0, 1000},
    {"wind", &ParticleMotion::wind, 0, 1},
    {"turbulence", &ParticleMotion::turbulence, 0, largest_measure},
    {"turbulence_size", &ParticleMotion::turbulence_size, 1e-3, largest_measure},
    {"carried", &ParticleMotion::carried, 0, 1},
    {"bounce", &ParticleMotion::bounce, 0, 1},
});

inline constexpr auto body_numbers = std::to_array<NumberMember<ParticleBody>>({
    {"size_variety", &ParticleBody::size_variety, 0, 1},
    {"aspect", &ParticleBody::aspect, 1e-3, 1000},
    {"tilt", &ParticleBody::tilt, 0, 180},
    {"stretch", &ParticleBody::stretch, 1e-3, 60},
    {"jaggedness", &ParticleBody::jaggedness, 0, 1},
});

inline constexpr auto body_curves = std::to_array<CurveMember<ParticleBody, double>>({
    {"size", &ParticleBody::size, 0, largest_measure},
    {"spin", &ParticleBody::spin, -largest_measure, largest_measure},
});

inline constexpr auto material_numbers = std::to_array<NumberMember<ParticleMaterial>>({
    {"hardness", &ParticleMaterial::hardness, 1, 100},
    {"noise", &ParticleMaterial::noise, 0, 1},
    {"noise_scale", &ParticleMaterial::noise_scale, 1e-3, 1000},
    {"noise_speed", &ParticleMaterial::noise_speed, -1000, 1000},
    {"warp", &ParticleMaterial::warp, 0, 1},
    {"frame_rate", &ParticleMaterial::frame_rate, 0, 1000},
    {"additive", &ParticleMaterial::additive, 0, 1},
    {"softness", &ParticleMaterial::softness, 0, largest_measure},
    {"anisotropy", &ParticleMaterial::anisotropy, -0.9, 0.9},
    {"roughness", &ParticleMaterial::roughness, 0, 1},
    {"distortion", &ParticleMaterial::distortion, 0, largest_measure},
});

inline constexpr auto material_curves = std::to_array<CurveMember<ParticleMaterial, double>>({
    {"opacity", &ParticleMaterial::opacity, 0, 1},
    {"erosion", &ParticleMaterial::erosion, 0, 1},
});

inline constexpr auto material_colours = std::to_array<CurveMember<ParticleMaterial, Colour>>({
    {"colour", &ParticleMaterial::colour, 0, 100},
    {"emission", &ParticleMaterial::emission, 0, 1e12},
    {"ramp", &ParticleMaterial::ramp, 0, 1000},
    {"gradient", &ParticleMaterial::gradient, 0, 1000},
});

}  // namespace rushlight::scene
