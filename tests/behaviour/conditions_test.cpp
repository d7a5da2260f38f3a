// Conditions that saves have no place for.
#include "behaviour/conditions.h"

#include <gtest/gtest.h>

namespace veld {
namespace {

TEST(LaterCondition, IsSavedAmongTheParametersOnlyIfARowHasIt) {
    BrainRow row{.parameters = {{"health", 3}}};
    EXPECT_EQ(parameters_to_save(row, row_conditions).size(), 1U);

    row.health = {0.25F, 0.5F};
    BrainRow loaded;
    take_saved_parameters(loaded, parameters_to_save(row, row_conditions), row_conditions);
    EXPECT_EQ(loaded.health.low, 0.25F);
    EXPECT_EQ(loaded.health.high, 0.5F);
    EXPECT_EQ(loaded.hunger.high, 10);
    ASSERT_EQ(loaded.parameters.size(), 1U);
    EXPECT_EQ(loaded.parameters[0].value, 3);
}

}  // namespace
}  // namespace veld
