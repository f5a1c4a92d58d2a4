// The segments of trails and bolts. sprites.comp includes it.

struct Joint {
  vec3 position;
  float width;  // This and the next are shares of the particle's.
  float opacity;
  float along;
};

// Joint 0 is the particle itself, and later ones are older.
Joint trail_joint(DrawnEmitter emitter, uint number, Particle particle, vec3 head, int joint) {
  if (joint <= 0) return Joint(head, 1.0, 1.0, 1.0);
  int point = max(int(particle.age / emitter.trail_interval) + 1 - min(joint, int(emitter.segments)), 0);
  vec3 position = emitter.origin + emitter.ring.rows.at[trail_row(emitter.ring, number, point)].xyz;
  float along = saturate(1.0 - (particle.age + pass.lead - point * emitter.trail_interval) / emitter.stretch);
  return Joint(position, 0.3 + 0.7 * along, along, along);
}

// Straight lines between random offsets, at ever finer scales. It is zero at both ends.
vec3 zigzag(uint seed, float share) {
  vec3 sum = vec3(0.0);
  float amplitude = 2.0;
  for (uint knots = 4; knots <= 256; knots *= 2) {
    uint before = uint(share * knots);
    vec3 from = before % knots == 0 ? vec3(0.5) : random_of(seed, knots + before);
    vec3 to = (before + 1) % knots == 0 ? vec3(0.5) : random_of(seed, knots + before + 1);
    sum += amplitude * (mix(from, to, share * knots - before) - 0.5);
    amplitude *= 0.58;
  }
  return sum;
}

vec3 jagged_way(vec3 way, float jaggedness, uint seed, float share) {
  vec3 offset = zigzag(seed, share) * (jaggedness * length(way));
  vec3 direction = normalise_or(way, vec3(0.0));
  return way * share + offset - 0.7 * direction * dot(offset, direction);
}

// Joint 0 is a branch's tip. Branch 0 is the trunk, whose tip is the particle.
Joint bolt_joint(DrawnEmitter emitter, uint seed, vec3 struck, uint branch, int joint) {
  float share = saturate(float(joint) / emitter.segments);
  if (branch == 0)
    return Joint(struck + jagged_way(emitter.reach, emitter.jaggedness, seed, share), 1.0, 1.0, 1.0 - share);

  vec3 random = random_of(seed, 1000 + branch);
  float fork = round(mix(0.15, 0.95, random.x) * emitter.segments) / emitter.segments;
  vec3 root = struck + jagged_way(emitter.reach, emitter.jaggedness, seed, fork);
  vec3 aside = (2.0 * random_of(seed, 2000 + branch) - 1.0) * length(emitter.reach);
  vec3 way = (0.9 * aside - emitter.reach) * (mix(0.25, 0.5, random.y) * min(fork, 0.7));
  vec3 position = root + jagged_way(way, emitter.jaggedness, hash(seed + branch), 1.0 - share);
  return Joint(position, 0.25 + 0.3 * share, mix(0.15, 0.6, random.z) * share, 1.0 - fork * share);
}

// It bisects the corner, so that neighbours meet with no gap and no overlap.
uint tangent_between(vec2 axis, vec2 neighbour) {
  vec2 own = direction_or(axis, vec2(0.0, -1.0));
  return packSnorm2x16(direction_or(own + direction_or(neighbour, own), own));
}

// The segment is from the second of the four joints to the third, and its head is first.
Figure segment_figure(Joint joints[4], float radius, out RibbonSegment segment) {
  Joint head = joints[1];
  Joint tail = joints[2];
  if (!is_in_front(head.position) || !is_in_front(tail.position)) return no_figure;
  vec2 head_pixel = pixel_of(head.position);
  vec2 tail_pixel = pixel_of(tail.position);
  vec2 axis = head_pixel - tail_pixel;
  if (dot(axis, axis) < 1e-6) return no_figure;
  vec2 ahead = is_in_front(joints[0].position) ? pixel_of(joints[0].position) - head_pixel : axis;
  vec2 behind = is_in_front(joints[3].position) ? tail_pixel - pixel_of(joints[3].position) : axis;

  vec2 radii =
      radius * vec2(tail.width * pixels_per_metre(tail.position), head.width * pixels_per_metre(head.position));
  vec2 drawn = clamp(radii, least_radius, 60000.0);
  // The head of the whole ribbon is round: no neighbour cuts it.
  uint head_tangent = joints[0].position == head.position ? 0 : tangent_between(axis, ahead);
  segment = RibbonSegment(0.5 * axis, uvec2(tangent_between(axis, behind), head_tangent), packHalf2x16(drawn),
                          packUnorm2x16(vec2(tail.along, head.along)),
                          packUnorm2x16(vec2(tail.opacity, head.opacity) * radii / drawn),
                          0.5 * depth_of(head.position - tail.position));
  float widest = max(drawn.x, drawn.y);
  return Figure(tail_pixel + 0.5 * axis, 0.5 * depth_of(head.position + tail.position), normalize(axis),
                vec2(widest, widest + 0.5 * length(axis)), 1.0);
}
