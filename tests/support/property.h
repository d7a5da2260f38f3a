// RapidCheck with a fixed seed, so that a property fails or holds in the same way on every run.
#pragma once

#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace veld::test {

template <class Property>
testing::AssertionResult holds(Property property, int trials = 200) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = trials;
    rc::detail::TestListenerAdapter quiet;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), params, quiet);
    if (result.is<rc::detail::SuccessResult>()) return testing::AssertionSuccess();
    std::ostringstream why;
    rc::detail::printResultMessage(result, why);
    return testing::AssertionFailure() << why.str();
}

}  // namespace veld::test
