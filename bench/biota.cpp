// The cost of biota, from a climate to a population, and how it grows with the number of cells.
#include "veld/biota.h"

#include <cmath>
#include <ctime>

#include <benchmark/benchmark.h>

namespace veld::bench {
namespace {

constexpr std::uint32_t climate_columns = 1000;

/// All land, and mostly warm and wet, which costs the most. Every hundred rows are alike.
std::vector<CellClimate> rolling_climate(std::uint32_t count) {
    std::vector<CellClimate> cells(count);
    for (std::uint32_t cell = 0; cell < count; ++cell) {
        const auto x = static_cast<float>(cell % climate_columns);
        const auto z = static_cast<float>(cell / climate_columns % 100);
        cells[cell] = {18 + 11 * std::sin(x / 40), 0.62F + 0.37F * std::sin(z / 16 + x / 90)};
    }
    return cells;
}

/// Seconds of CPU time for the graph, the densities and the population.
double generation_seconds(std::uint32_t count) {
    std::vector<CellClimate> cells = rolling_climate(count);
    const std::clock_t start = std::clock();
    Biota biota = *Biota::create({std::move(cells), *grid_graph(climate_columns, count / climate_columns)});
    biota.generate(1);
    benchmark::DoNotOptimize(biota);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The time is for the whole count. `growth` is that over the time for a tenth of it.
void biota_generation(benchmark::State& state) {
    const auto count = static_cast<std::uint32_t>(state.range(0));
    double whole = 0;
    double ten_tenths = 0;
    while (state.KeepRunning()) {
        const double seconds = generation_seconds(count);
        state.SetIterationTime(seconds);
        whole += seconds;
        for (int tenth = 0; tenth < 10; ++tenth) ten_tenths += generation_seconds(count / 10);
    }
    state.counters["growth"] = 10 * whole / ten_tenths;
}

BENCHMARK(biota_generation)->Arg(1000000)->Iterations(2)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace veld::bench
