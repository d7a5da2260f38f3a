// Laying a sex or an age over a species' look.
#include <algorithm>

#include "species/look_file.h"
#include "veld/model.h"

namespace veld {
namespace {

template <class Item>
void lay_items(std::vector<Item>& under, const std::vector<Item>& over, std::string Item::* key) {
    for (const Item& item : over) {
        std::erase_if(under, [&](const Item& old) { return old.*key == item.*key; });
        under.push_back(item);
    }
}

void lay_form(Look& look, const FormLook& form) {
    lay_items(look.proportions, form.proportions, &Parameter::key);
    lay_items(look.parts, form.parts, &Parameter::key);
    lay_items(look.colours, form.colours, &Tint::role);
    if (!form.coats.empty()) look.coats = form.coats;
    if (form.model.empty()) return;
    look.model = form.model;
    look.rig_map = form.rig_map;
    look.hit_shape = form.hit_shape;
}

}  // namespace

BodyForm distinct_form(const Look& look, BodyForm form) {
    // A generated body's differences say nothing of a model file.
    const auto differs = [&](const FormLook& own) {
        return look.model.empty() ? !own.empty() : !own.model.empty();
    };
    if (form == BodyForm::young && differs(look.young)) return form;
    if (form == BodyForm::male) return differs(look.male) ? form : BodyForm::common;
    return form != BodyForm::common && differs(look.female) ? BodyForm::female : BodyForm::common;
}

Species in_form(const Species& species, BodyForm form) {
    Species formed = species;
    Look& look = formed.look;
    if (form == BodyForm::female || form == BodyForm::young) lay_form(look, look.female);
    if (form == BodyForm::male) lay_form(look, look.male);
    if (form == BodyForm::young) lay_form(look, look.young);
    look.female = look.male = look.young = {};
    return formed;
}

}  // namespace veld
