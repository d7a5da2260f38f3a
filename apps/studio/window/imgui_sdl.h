// Dear ImGui's backend for SDL2, under the name that this version gives it.
#pragma once

#include <imgui.h>

#if IMGUI_VERSION_NUM >= 19000
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif
