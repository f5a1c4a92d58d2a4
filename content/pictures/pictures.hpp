#pragma once

// Each writes its files into a folder that exists.

#include <filesystem>

namespace rushlight::pictures {

/// The tiling texture sets of the materials.
void save_surfaces(const std::filesystem::path& folder);

/// The texture sets of terrain layers, each with a picture of its heights.
void save_grounds(const std::filesystem::path& folder);

/// What the materials that glow give off.
void save_glows(const std::filesystem::path& folder);

/// A colour table for `grading.lut`.
void save_grades(const std::filesystem::path& folder);

/// Blood, scorching, footprints and a ritual circle, as texture sets whose colour has alpha.
void save_decals(const std::filesystem::path& folder);

}  // namespace rushlight::pictures
