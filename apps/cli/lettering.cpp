// The glyphs, and their curves.
#include "cli/lettering.h"

#include <algorithm>
#include <array>
#include <utility>

namespace veld::cli {
namespace {

constexpr double glyph_height = 8;
constexpr double glyph_gap = 2.4;
constexpr double space_width = 2;

/// Lines with spaces between them. A point is two digits, x and then y, down from the top. A point after `~`
/// is the control point of a curve from the one before it to the one after.
constexpr auto glyphs = std::to_array<std::pair<char, std::string_view>>({
    {'A', "083068 1656"},
    {'B', "080030~5052~543404 34~5456~583808"},
    {'C', "61~5040~0004~0848~5867"},
    {'D', "080020~6064~682808"},
    {'E', "50000858 0444"},
    {'F', "500008 0444"},
    {'G', "61~5040~0004~0838~68656434"},
    {'H', "0008 6068 0464"},
    {'I', "0008"},
    {'J', "4046~4828~0806"},
    {'K', "0008 5005 2358"},
    {'L', "000858"},
    {'M', "0800468088"},
    {'N', "08006860"},
    {'O', "30~0004~0838~6864~6030"},
    {'P', "080030~5052~553505"},
    {'Q', "30~0004~0838~6864~6030 4679"},
    {'R', "080030~5052~543404 3458"},
    {'S', "51~4030~0002~0324~5556~5828~1807"},
    {'T', "0060 3038"},
    {'U', "0005~0838~686560"},
    {'V', "003860"},
    {'W', "0028416880"},
    {'X', "0068 6008"},
    {'Y', "003460 3438"},
    {'Z', "00600868"},
    {'0', "20~0004~0828~4844~4020"},
    {'1', "022028"},
    {'2', "01~1020~4042~43340848"},
    {'3', "01~1020~4042~4414~4446~4828~1807"},
    {'4', "48400656"},
    {'5', "400003~4346~4828~1807"},
    {'6', "30~0005~0828~4846~4323~1304"},
    {'7', "004018"},
    {'8', "24~0402~0020~4042~4424~0406~0828~4846~4424"},
    {'9', "18~4843~4020~0002~0525~3544"},
    {'.', "0708"},
    {',', "1709"},
    {':', "0304 0708"},
    {'-', "0535"},
    {'+', "0444 2226"},
    {'=', "0343 0646"},
    {'_', "0949"},
    {'/', "0840"},
    {'(', "20~0204~0729"},
    {')', "00~2224~2709"},
    {'%', "0860 0010120200 5666685856"},
});

/// Appends a glyph's strokes, `left` units along, and returns its width in units.
double trace_glyph(std::string_view path, double left, double scale, std::vector<PenStroke>& strokes) {
    constexpr int curve_steps = 6;
    double width = 0;
    const auto take = [&] {
        const std::pair<double, double> point((left + path[0] - '0') * scale, (path[1] - '0') * scale);
        width = std::max<double>(width, path[0] - '0');
        path.remove_prefix(2);
        return point;
    };
    auto pen = take();
    while (!path.empty()) {
        const char sign = path[0];
        if (sign == ' ' || sign == '~') path.remove_prefix(1);
        const auto from = pen;
        const auto control = take();
        const auto to = sign == '~' ? take() : control;
        if (sign == '~') {
            for (int step = 1; step <= curve_steps; ++step) {
                const double t = static_cast<double>(step) / curve_steps;
                const auto blend = [t](double a, double b, double c) {
                    return (1 - t) * ((1 - t) * a + 2 * t * b) + t * t * c;
                };
                strokes.push_back({pen.first, pen.second, blend(from.first, control.first, to.first),
                                   blend(from.second, control.second, to.second)});
                pen = {strokes.back().x1, strokes.back().y1};
            }
        } else if (sign != ' ') {
            strokes.push_back({from.first, from.second, to.first, to.second});
        }
        pen = to;
    }
    return width;
}

}  // namespace

Lettering letter(std::string_view text, double height) {
    const double scale = height / glyph_height;
    Lettering lettering;
    double left = 0;
    for (const char typed : text) {
        const char capital = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
        double width = space_width;
        for (const auto& [name, path] : glyphs) {
            if (name == capital) width = trace_glyph(path, left, scale, lettering.strokes);
        }
        lettering.width = (left + width) * scale;
        left += width + glyph_gap;
    }
    return lettering;
}

}  // namespace veld::cli
