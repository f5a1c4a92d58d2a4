#pragma once

// The whole public API.

#include "rushlight/camera.hpp"
#include "rushlight/decal.hpp"
#include "rushlight/device.hpp"
#include "rushlight/environment.hpp"
#include "rushlight/error.hpp"
#include "rushlight/light.hpp"
#include "rushlight/material.hpp"
#include "rushlight/math.hpp"
#include "rushlight/mips.hpp"
#include "rushlight/model.hpp"
#include "rushlight/object.hpp"
#include "rushlight/picture.hpp"
#include "rushlight/probes.hpp"
#include "rushlight/scene.hpp"
#include "rushlight/scene_file.hpp"
#include "rushlight/settings.hpp"
#include "rushlight/texture.hpp"
#include "rushlight/view.hpp"
#include "rushlight/water.hpp"
#include "rushlight/weather.hpp"
