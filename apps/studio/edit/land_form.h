// The part of the New map dialog that is about the land, with a picture of a heightmap.
#pragma once

#include "editing/land_picture.h"
#include "studio/widgets.h"

namespace veld::studio::edit {

class LandForm {
public:
    void draw(editing::NewMap& plan);

private:
    void preview(const editing::NewMap& plan);

    std::shared_ptr<const GreyImage> pictured_;
    editing::LandPicture land_;
    Picture picture_;
};

}  // namespace veld::studio::edit
