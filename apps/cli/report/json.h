// A writer for the page's data.
#pragma once

#include <cmath>
#include <string_view>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "cli/report/page.h"

namespace veld::cli::report {

class Json : public rapidjson::Writer<rapidjson::StringBuffer> {
public:
    using Writer::Writer;

    Json& key(const char* name) {
        Key(name);
        return *this;
    }

    void text(std::string_view value) {
        String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
    }

    void centimetres(double metres) { Int64(std::llround(metres * centimetres_per_metre)); }

    void pair(Vec2 value) {
        StartArray();
        Double(value.x);
        Double(value.z);
        EndArray();
    }

    template <class Range, class Write>
    void list(const Range& items, const Write& write) {
        StartArray();
        for (const auto& item : items) write(item);
        EndArray();
    }

    template <class Range, class Write>
    void objects(const Range& items, const Write& write) {
        list(items, [&](const auto& item) {
            StartObject();
            write(item);
            EndObject();
        });
    }
};

/// The heat maps, the ratio and the sizes of groups.
void write_census(Json& json, const Findings& findings);
/// The bodies, their remains and the events.
void write_replay(Json& json, const Findings& findings);

}  // namespace veld::cli::report
