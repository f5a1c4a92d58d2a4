#version 460
// Chooses a slot for each missing page: empty ones first, and then those that have gone unwanted for longest.

#include "passes/virtual_texture/pool.glsl"
#include "passes/visibility/scan.glsl"

PARAMETERS(ChooseSlots);
layout(local_size_x = cull_block_size) in;

// In frames. Slots between two of these count as equally old.
const uint ages[] = {~0u, age_of_empty_slot, 256, 16, 1};

bool is_of_age(uint slot, uint group) {
  uint age = pass.clock - pass.slots.at[slot].last_wanted;
  return age < ages[group - 1] && age >= ages[group];
}

void main() {
  uint needed = min(length_of(pass.missing.header), pass.page_limit);
  uint per_thread = (pass.slot_count + cull_block_size - 1) / cull_block_size;
  uint first = gl_LocalInvocationIndex * per_thread;
  uint end = min(first + per_thread, pass.slot_count);

  uint found = 0;
  for (uint group = 1; group < ages.length() && found < needed; ++group) {
    uint own = 0;
    for (uint slot = first; slot < end; ++slot) own += uint(is_of_age(slot, group));
    uint next = found + sum_before(own);
    for (uint slot = first; slot < end; ++slot) {
      if (is_of_age(slot, group)) pass.chosen.at[next++] = slot;
    }
    found += workgroup_total();
    barrier();
  }
}
