// What the commands that draw say in a build with no renderer.
#include "cli/commands.h"

#ifndef VELD_HAS_RENDERER

namespace veld::cli {
namespace {

Error no_renderer() {
    return {
        ErrorCode::bad_input,
        "this build has no renderer; build Veld from source with SDL2, libepoxy, GLM and giflib installed"};
}

}  // namespace

int shot(const ShotOptions& /*options*/) {
    return refuse(no_renderer());
}

int preview(const PreviewOptions& /*options*/) {
    return refuse(no_renderer());
}

Result<std::vector<scenario::Verdict>> render_scenario(const Map& /*map*/,
                                                       const scenario::StageSettings& /*settings*/,
                                                       const FilmOptions& /*options*/) {
    return no_renderer();
}

}  // namespace veld::cli

#endif
