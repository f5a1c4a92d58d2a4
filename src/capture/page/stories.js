
// Why each stage is there, for a reader who is new to it. A stage that is not listed goes without.

const stories = new Map(Object.entries({
  upload: "The host sends only what has changed: the camera, the lights, and whatever moved.",
  forces: "A small fluid simulation follows the player. Fog, particles, leaves and fur all move with it.",
  trails: "Snow and mud remember what pressed them, in a map that travels with the player.",
  swarm: "Every animal is simulated, culled and drawn on the GPU. The host never sees one.",
  deform: "Characters are posed once, and the camera and every shadow then share the result.",
  decals: "Blood, scorches and footprints are sorted into a grid, so that each pixel tests only those near it.",
  terrain: "The ground is one flat tile, drawn many times and lifted onto the height map.",
  visibility: "The first question is only what each pixel sees. Meshes are cut into meshlets, the hidden ones are " +
    "culled, and the rest leave one word in each pixel: a depth and a triangle's number. Nothing is shaded yet.",
  pages: "The terrain's layers are too costly to blend at every pixel, so they are painted once into pages and kept.",
  water: "Ripples, wakes and rain only bend normals, and are gathered into small maps before any pixel needs them.",
  material: "Each pixel now looks up its triangle and reads its textures, exactly once however many surfaces lay " +
    "behind it. The result is the G-buffer: all that lighting needs to know.",
  cover: "Decals, rain and water are laid over the G-buffer before any light falls on it, so they are lit as all else is.",
  shadows: "The scene is drawn again from each light, as depth alone, into one atlas. A map is kept until something " +
    "in it moves.",
  probes: "Small cameras scattered through the scene gather light that has bounced, a few of them in each frame.",
  ssao: "Corners and creases see less of their surroundings. The depth buffer is enough to estimate how much less.",
  player_ao: "A soft halo under the player's feet keeps the figure on the ground in any light.",
  lighting: "Surfaces meet lights, shadows and probes. This is the first picture that looks like the scene.",
  subsurface: "Light enters skin and comes out nearby, red furthest of all.",
  sky: "The atmosphere fills the background, lights the scene, and veils what is far away.",
  clouds: "Clouds are volumes of noise. Rays march through a few pixels in each frame, and history supplies the rest.",
  ssr: "Glossy surfaces look for their reflections in the picture itself, and fall back on the probes.",
  fog: "The air is cut into cells and lit by every light, shadows included. That is where shafts of light come from.",
  transparency: "Glass and ice were set aside in a list for each pixel, so they can be blended in the right order.",
  particles: "Flames, smoke and snow are simulated on the GPU, sorted, and blended tile by tile.",
  distortion: "Hot air and shock waves bend what lies behind them.",
  dof: "A lens focuses on one distance, and spreads every other point into the shape of its aperture.",
  taa: "The camera shifts by part of a pixel in each frame. Blending with earlier frames turns that into smooth edges.",
  upscaling: "The frame was drawn small, and shifted a little each time. Earlier frames fill in the missing pixels.",
  motion_blur: "What moves while the shutter is open is smeared along its path.",
  exposure: "As an eye does, the camera measures the light and adapts to it gradually.",
  bloom: "Bright light spills into its surroundings. A chain of ever smaller pictures makes the wide blur cheap.",
  grade: "Light of any strength becomes a colour that a monitor can show, and takes on the scene's look.",
  sharpen: "A little sharpening gives back the detail that anti-aliasing softened.",
  ui: "The interface goes on last, untouched by exposure or grading.",
}));
