#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "graph/graph.hpp"
#include "passes/particles/step.h"
#include "passes/simulation/step.hpp"
#include "rushlight/emitter.hpp"

namespace rushlight::passes {

/// Sprites to each particle.
uint pieces_of(const ParticleBody& body);

/// The most particles that can be alive at once.
double peak_particles(const Emitter& emitter);

/// Any may be no image.
struct ParticleMaps {
  Texture colour{};
  Texture mask{};
  Texture noise{};
  uint noise_side = 1;
};

/// An emitter and its particles. The host counts births, so it knows which numbers may still be alive, and no slot is
/// ever fought for.
class ParticleSource {
 public:
  /// The particles live on, unless their trails no longer fit.
  void change(const Emitter& emitter, const ParticleMaps& maps);
  void restart() { state_ = {}; }

  /// Adds at most `room` particles. The result lacks its `first_group`.
  SteppedEmitter step(Graph& graph, Pass& pass, const Step& step, uint room);

  [[nodiscard]] const Emitter& emitter() const { return emitter_; }
  [[nodiscard]] const ParticleMaps& maps() const { return maps_; }
  [[nodiscard]] uint oldest() const { return state_.oldest; }
  /// Of those that may be alive.
  [[nodiscard]] uint count() const { return state_.next - state_.oldest; }
  [[nodiscard]] uint sprite_count() const { return count() * pieces_of(emitter_.body); }
  [[nodiscard]] float trail_interval() const;
  /// What the particles are measured from, if the emitter has moved since the last step.
  [[nodiscard]] dvec3 origin() const;
  RingData read_by(Graph& graph, Pass& pass) const;

 private:
  /// By `time`, all those before number `end` are dead.
  struct Expiry {
    double time = 0;
    uint end = 0;
  };

  struct State {
    std::unique_ptr<gpu::Buffer> rows{};
    std::unique_ptr<gpu::Buffer> outgrown{};  ///< The last step read it.
    uint slots = 0;
    uint oldest = 0;
    uint next = 0;
    std::deque<Expiry> expiries{};
    double owed = 0;                       ///< The fraction of a particle that the rate has yet to pay.
    std::optional<double> bursts_until{};  ///< The time up to which they have been fired.
    std::optional<dvec3> origin{};
    double turbulence_phase = 0;
  };

  Births flow(double time, uint room);
  Births fire(double time, uint room);
  void enrol(const Births& births, double time);
  [[nodiscard]] RingData ring(Writer<vec4> rows) const;

  Emitter emitter_;
  ParticleMaps maps_;
  State state_;
};

}  // namespace rushlight::passes
