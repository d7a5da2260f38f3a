// Fills the slots of page.html.
#include "cli/report/page.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/plot.h"

namespace veld::cli::report {
namespace {

/// An import map that holds the modules themselves, so that they need neither a bundler nor a server.
std::string import_map() {
    std::vector<std::string> entries;
    for (const PageFile& script : page_scripts()) {
        entries.push_back(
            fmt::format(R"("veld/{}":"data:text/javascript;base64,{}")", script.name, base64(script.text)));
    }
    return fmt::format(R"({{"imports":{{{}}}}})", fmt::join(entries, ",\n"));
}

/// Only a `<` can end a script element or change how it is read, and JSON has none outside its strings.
std::string inert(std::string_view json) {
    std::string text;
    text.reserve(json.size());
    for (const char letter : json) {
        if (letter == '<') {
            text += "\\u003c";
        } else {
            text += letter;
        }
    }
    return text;
}

}  // namespace

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8U | (i < count ? static_cast<unsigned char>(bytes[at + i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

std::string page_html(const Findings& findings) {
    // In the order of the page. What is put in a slot is never searched for another.
    const std::array<std::pair<std::string_view, std::string>, 7> slots{
        {{"/*style*/", std::string(plot_style).append(page_frame().back().text)},
         {"<!--population-->", population_chart(findings)},
         {"<!--species-->", species_charts(findings)},
         {"<!--ratio-->", ratio_chart(findings)},
         {"<!--ethogram-->", ethogram_section(findings)},
         {"/*run*/", inert(run_json(findings))},
         {"/*modules*/", import_map()}}};
    std::string_view rest = page_frame().front().text;
    std::string page;
    for (const auto& [slot, filling] : slots) {
        const std::size_t at = rest.find(slot);
        page.append(rest.substr(0, at)).append(filling);
        rest.remove_prefix(at + slot.size());
    }
    return page.append(rest);
}

}  // namespace veld::cli::report
