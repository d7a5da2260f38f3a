// The picture is made again whenever a value changes.
#include "studio/edit/land_form.h"

#include <algorithm>

#include <fmt/format.h>

#include "editing/elements.h"
#include "editing/tables.h"
#include "studio/input_fields.h"

namespace veld::studio::edit {
namespace {

bool height_fields(editing::NewMap& plan) {
    constexpr double most = 5000;
    bool changed =
        number_field("Black is at", plan.low, {-most, most, "m", "The height of the darkest pixels.", 1});
    changed |=
        number_field("White is at", plan.high, {-most, most, "m", "The height of the lightest pixels.", 1});
    if (bool sea = plan.sea_level.has_value(); flag_field("Sea", sea, "Whether low ground is under water.")) {
        plan.sea_level = sea ? std::optional(editing::likely_sea_level(plan)) : std::nullopt;
        changed = true;
    }
    if (plan.sea_level)
        changed |= number_field("Sea level", *plan.sea_level,
                                {-most, most, "m", "Ground below it is under water.", 1});
    return changed;
}

void scenery_field(editing::NewMap& plan) {
    const std::vector<SettingChoice>& sceneries = editing::table_named("map").find("scenery")->choices;
    std::vector<std::string> names(sceneries.size());
    std::ranges::transform(sceneries, names.begin(),
                           [](const SettingChoice& each) { return editing::in_words(each.word); });
    auto chosen = static_cast<std::size_t>(std::ranges::find(sceneries, plan.scenery, &SettingChoice::word) -
                                           sceneries.begin()) %
                  sceneries.size();
    if (choice("Scenery", chosen, names, "The grass and the trees that are drawn. The Map tab has it too."))
        plan.scenery = sceneries[chosen].word;
}

}  // namespace

void LandForm::preview(const editing::NewMap& plan) {
    const auto aspect = static_cast<float>(plan.size.x / plan.size.z);
    const float room = ImGui::GetContentRegionAvail().x;
    const float tallest = std::clamp(ImGui::GetIO().DisplaySize.y - em(28), em(4), em(13));
    const float width = std::clamp(tallest * aspect, 1.0F, room);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (room - width) / 2);
    picture_.show("Land", {width, std::max(1.0F, width / aspect)});
    note(fmt::format("{:.0f}% is dry land. {:.0f}% of that, in red, is too steep to walk.",
                     100 * land_.dry_share, 100 * land_.steep_share));
}

void LandForm::draw(editing::NewMap& plan) {
    constexpr int picture_side = 320;
    bool changed = false;
    if (plan.land != editing::LandFrom::mesh) {
        changed |= number_field("Width", plan.size.x, {10, 50000, "m", "Along x.", 0});
        changed |= number_field("Depth", plan.size.z, {10, 50000, "m", "Along z.", 0});
    }
    if (plan.image) changed |= height_fields(plan);
    scenery_field(plan);
    if (!plan.image) return;
    if (std::exchange(pictured_, plan.image) != plan.image || changed) {
        land_ = editing::picture_of(plan, picture_side);
        picture_.fill(land_.width, land_.height, land_.rgb);
    }
    preview(plan);
}

}  // namespace veld::studio::edit
