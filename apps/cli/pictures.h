// The commands that draw. Each returns its exit status. They are in pictures/, which needs the renderer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/form_options.h"
#include "scenario/scenario_runner.h"

namespace veld::cli {

struct PictureSize {
    int width = 1280;
    int height = 720;
};

struct FilmOptions {
    PictureSize size{};
    std::string quality{};  ///< `low`, `medium` or `high`; with none it goes by the driver.
    double frames_a_second = 20;
    std::optional<double> hour{};
    std::optional<float> rain{};
    std::optional<Vec2> focus{};  ///< In the map file's coordinates.
    std::string follow{};
    bool overview = false;
    std::optional<double> distance{};
    std::optional<double> yaw{};  ///< Degrees, as are the next two.
    std::optional<double> pitch{};
    double field_of_view = 38;
    double lift = 0;
};

struct ShotOptions {
    std::string map = "valley";
    std::string out = "shot.png";
    double at = 5;
    double seconds = 0;
    FilmOptions film{.quality = "high"};
    scenario::StageSettings stage;
};

struct PreviewOptions {
    std::vector<std::string> species;  ///< Ids or files.
    bool all = false;
    std::string map;
    std::string out = "out";
    std::vector<std::string> clips;
    std::vector<std::string> views;
    std::optional<std::uint32_t> samples;
    std::string coat;
    FormOptions form;
    double eaten = 0;  ///< The share of it that is gone.
    bool minimal = false;
    PictureSize size{240, 200};  ///< Of one sample.
    std::string animate;         ///< `gif` or `apng`.
    bool gallery = false;
    std::uint32_t columns = 0;  ///< With 0 it is chosen.
};

int shot(const ShotOptions& options);
int preview(const PreviewOptions& options);

/// Runs and judges a scenario while drawing it. The last verdict reports how long its frames took.
[[nodiscard]] Result<std::vector<scenario::Verdict>> render_scenario(const Map& map,
                                                                     const scenario::StageSettings& settings,
                                                                     const FilmOptions& options);

}  // namespace veld::cli
