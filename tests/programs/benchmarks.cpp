#include <benchmark/benchmark.h>
#include <malloc.h>
#include <unistd.h>

#include <deque>
#include <fstream>

#include "md3/blocks/preview.h"
#include "md3/core/game_path.h"
#include "md3/edit/draft.h"
#include "md3/import/player_source.h"
#include "md3/import/source_file.h"
#include "md3/rigging/shape_rigging.h"
#include "tests/support/biped_maker.h"
#include "tests/support/live_window.h"
#include "tests/support/rigs.h"
#include "ui/modes/animate/handle_drag.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/session/import_work.h"
#include "ui/session/loading.h"
#include "ui/session/outfit.h"

// docs/performance.md says what each of these shows. Those with a window need a display and OpenArena.
namespace md3::test {
namespace {

using Stopwatch = std::chrono::steady_clock;

double milliseconds_since(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

double resident_megabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// What a place takes of the heap while it is open.
double megabytes_held(const fs::path& path) {
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = in_use();
    const auto loaded = load(path);
    return (in_use() - before) / 1e6;
}

/// All that the window does for one frame of a drag, short of drawing: the undo step, the assembly and the mesh.
void drag_in_30_blocks(benchmark::State& timer, bool of_body) {
    std::string text = sample_rig("skitter");
    for (int i = 0; i < 7; ++i)
        text +=
            fmt::format("piece horn{} is models/blocks/horn.block\npin fin {} 1 2\nmirror\nset curl 0.3\n", i, i - 3);
    Built built(text);
    Draft history;
    Rig& rig = built.file.rig;
    int step = 0;
    for ([[maybe_unused]] const auto& lap : timer) {
        const float value = static_cast<float>(++step % 100) / 100;
        (of_body ? rig.pieces[0].spine[2].centre.z : find_piece(rig, "fin")->values["sweep"]) = value;
        const Bytes written = write_rig({rig}, samples());
        history.apply({}, {}, {"", [&](Editor& editor) { editor.write("rig", written); }, 1});
        built.assembly = assemble(read_rig(written, samples()).rig, built.library, nullptr, &built.assembly);
        benchmark::DoNotOptimize(
            make_preview(rig, built.assembly, {}, moment_of(rig, built.assembly, {}, BlockClip::walk, 100).rig_frames));
    }
    timer.counters["blocks"] = static_cast<double>(built.assembly.placements.size());
}
BENCHMARK_CAPTURE(drag_in_30_blocks, a_handle, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag_in_30_blocks, the_spine, true)->Unit(benchmark::kMillisecond);

/// Through all of OpenArena's players, skins and heads. The window is small, so that drawing hides little.
void swap_to_next(LiveWindow& live, std::size_t number) {
    const std::vector<PlayerEntry>& players = live.session.loaded->catalogue.players;
    const PlayerEntry& player = players[number / 3 % players.size()];
    const ModelRef skin = by_name(player.name, player.body_skins[number % player.body_skins.size()]);
    (number % 3 == 2 ? ui::wear_head : ui::wear_model)(live.session, skin);
}

/// How much longer than a plain frame the longest frame of each swap is.
void swap_without_blocking(benchmark::State& timer, bool smooth_edges) {
    LiveWindow live({800, 500}, openarena);
    live.session.settings.smooth_edges = smooth_edges;
    live.settle();
    const auto timed_frame = [&] {
        const Stopwatch::time_point start = Stopwatch::now();
        live.frame();
        return milliseconds_since(start);
    };
    std::vector<double> excess;
    for ([[maybe_unused]] const auto& lap : timer) {
        swap_to_next(live, excess.size());
        double longest = 0;
        while (live.is_busy()) longest = std::max(longest, timed_frame());
        excess.push_back(longest - std::min({timed_frame(), timed_frame(), timed_frame()}));
    }
    std::ranges::sort(excess);
    timer.counters["median_ms"] = excess[excess.size() / 2];
    timer.counters["worst_ms"] = excess.back();
    timer.counters["over_16_ms"] =
        static_cast<double>(std::ranges::count_if(excess, [](double one) { return one > 16; }));
}
BENCHMARK_CAPTURE(swap_without_blocking, plain, false)->Iterations(54)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(swap_without_blocking, smooth, true)->Iterations(54)->Unit(benchmark::kMillisecond);

/// The one step of a swap that cannot be spread over frames.
void upload_image(benchmark::State& timer) {
    const auto window = renderer::GlWindow::headless();
    const auto side = static_cast<int>(timer.range());
    const auto texture = std::make_shared<const Texture>(make_texture({blank_image(side, side)}));
    std::deque<renderer::Textures> kept;  // Memory that was just freed would be quicker to fill.
    for ([[maybe_unused]] const auto& lap : timer) kept.emplace_back().id(texture);
}
BENCHMARK(upload_image)->Arg(1024)->Arg(2048)->Iterations(10)->Unit(benchmark::kMillisecond);

void memory_over_1000_swaps(benchmark::State& timer) {
    LiveWindow live({1280, 720}, {});
    const double empty = resident_megabytes();
    live.session.request = {{openarena}, {.model = read_model_ref("smarine"), .weapon = read_model_ref("railgun")}};
    ui::load(live.session);
    live.settle();
    while (live.session.is_busy()) live.settle();  // Until then, the badges' checks hold other players.
    timer.counters["one_player_MB"] = resident_megabytes() - empty;
    std::size_t swaps = 0;
    for ([[maybe_unused]] const auto& lap : timer) {
        swaps % 10 == 9 ? ui::run(live.shell.commands(), "file.reload") : swap_to_next(live, swaps);
        live.settle();
        if (++swaps % 250 == 0) timer.counters[fmt::format("after_{:04}_MB", swaps)] = resident_megabytes() - empty;
    }
}
BENCHMARK(memory_over_1000_swaps)->Iterations(1000)->Unit(benchmark::kMillisecond);

/// That many archives, each with two players.
Files archives_of_players(std::int64_t count) {
    Files archives;
    for (std::int64_t i = 0; i < count; ++i) {
        Files files;
        for (const char* letter : {"a", "b"}) {
            const std::string folder = fmt::format("models/players/{}{}", letter, i);
            files.merge(moved_to(folder, tiny_player(folder)));
        }
        for (int k = 0; k < 500; ++k) files[fmt::format("textures/set{}/{}.tga", i, k)] = "";
        files[fmt::format("scripts/{}.shader", i)] = read_file(samples() / "scripts/rivet.shader");
        archives[fmt::format("pak{}.pk3", i)] = zipped(files);
    }
    return archives;
}

void open_archives(benchmark::State& timer) {
    const TempFolder folder(archives_of_players(timer.range()));
    for ([[maybe_unused]] const auto& lap : timer) benchmark::DoNotOptimize(load(folder.path()));
    timer.counters["held_MB"] = megabytes_held(folder.path());
}
BENCHMARK(open_archives)->Arg(9)->Arg(90)->Unit(benchmark::kMillisecond)->UseRealTime();

void frame_with_archives(benchmark::State& timer) {
    const TempFolder folder(archives_of_players(timer.range()));
    LiveWindow live({800, 500}, folder.path());
    live.shell.library.bottom_tab = ui::OutfitTab::parts;
    live.settle();
    for ([[maybe_unused]] const auto& lap : timer) live.frame();
}
BENCHMARK(frame_with_archives)->Arg(9)->Arg(90)->Unit(benchmark::kMillisecond)->UseRealTime();

void open_and_draw_vertices(benchmark::State& timer) {
    Model model = read_model(read_file(samples() / "models/players/rivet/upper.md3"));
    const std::vector<Surface> once = model.surfaces;
    for (std::int64_t i = 1; i < timer.range(); ++i)
        model.surfaces.insert(model.surfaces.end(), once.begin(), once.end());
    const TempFolder folder(Files{{"a.md3", write_model(model)}});
    const auto window = renderer::GlWindow::headless();
    renderer::Renderer drawer;
    for ([[maybe_unused]] const auto& lap : timer)
        drawer.picture(pose_scene(*load(folder / "a.md3"), {}, poser_for({}), {}, 1, 0).scene, {512, 512}, {1});
    timer.counters["held_MB"] = megabytes_held(folder / "a.md3");
}
BENCHMARK(open_and_draw_vertices)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Since the last call, by the kernel's own high-water mark.
double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kilobytes;
    }
    std::ofstream("/proc/self/clear_refs") << 5;
    return kilobytes / 1000;
}

/// From a GLB's bytes to the game files, with the reader's work done in this process.
void import_vertices_and_frames(benchmark::State& timer) {
    Gltf gltf;
    gltf.add_sheet("sheet", static_cast<std::uint32_t>(std::sqrt(timer.range(0))));
    gltf.add_keys("turn", 0, "rotation", {0, static_cast<float>(timer.range(1) - 1) / 15}, {0, 0, 0, 1, 0, 1, 0, 0});
    malloc_trim(0);  // What an earlier run has freed would hide this one's peak.
    peak_megabytes();
    const double before = peak_megabytes();
    for ([[maybe_unused]] const auto& lap : timer) benchmark::DoNotOptimize(import_gltf(gltf));
    timer.counters["peak_MB"] = peak_megabytes() - before;
}
BENCHMARK(import_vertices_and_frames)
    ->Args({10000, 100})
    ->Args({100000, 100})
    ->Args({10000, 1000})
    ->MinTime(5)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

void rig_bare_mesh(benchmark::State& timer) {
    const TempFolder home(
        Files{{"elf.glb", biped_gltf({.arm_drop = 40, .sides = static_cast<std::uint32_t>(timer.range(0))}).glb()}});
    WatchList watch;
    Progress progress;
    const SourceModel source = load_source(home / "elf.glb", watch, progress);
    for ([[maybe_unused]] const auto& lap : timer)
        benchmark::DoNotOptimize(find_or_rig_biped(source, {}, {.rigs_anew = true}));
    timer.counters["triangles"] = static_cast<double>(triangle_count(source.meshes));
}
BENCHMARK(rig_bare_mesh)->Arg(1100)->Arg(11000)->Unit(benchmark::kSecond)->UseRealTime();

void recover_skeletons(benchmark::State& timer) {
    Cache cache;
    const Request game{.roots = {.path = openarena}};
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto& lap : timer) {
        for (const PlayerEntry& player : make_catalogue(content_for(game, cache)).players) {
            WatchList watch;
            Progress progress;
            const auto began = std::chrono::steady_clock::now();
            benchmark::DoNotOptimize(
                load_player_source(player_source_path(openarena, player.name), {}, watch, progress));
            seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        }
    }
    std::ranges::sort(seconds);
    timer.counters["median_s"] = seconds.at(seconds.size() / 2);
    timer.counters["worst_s"] = seconds.back();
}
BENCHMARK(recover_skeletons)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();

/// All that the window's thread does for one step of a drag, but for drawing. No triangle is simplified away.
void drag_a_handle(benchmark::State& timer, const char* row, Bone bone) {
    const TempFolder home(Files{{"elf.glb", biped_gltf({.has_chains = true, .sides = 220}).glb()}});
    ui::Session session([] {});
    ui::ImportWork work{
        read_recipe("source elf.glb\nmakes player elf\ntriangles 99999\nloose Tail\nloose Cape", home / "")};
    work.source_watch = std::make_shared<WatchList>();
    Progress progress;
    ui::carry_out(work, *session.cache, progress);
    if (!work.result) return timer.SkipWithError(work.failure.c_str());
    ui::Importing importing{.recipe = work.recipe, .result = work.result, .row = row};
    start_at(importing.playback, work.result->figure, {});
    ui::Animating animating(importing);
    ui::start_animating(session, animating);
    ui::choose_handle(animating, {bone});
    animating.drag = ui::HandleDrag();
    const ui::Viewport viewport{{{0, 0}, {800, 800}}};
    float along = 0;
    for ([[maybe_unused]] const auto& lap : timer) {
        ui::follow_mouse(session, animating, viewport, {}, 60.0F * vec2(std::cos(along), std::sin(along)));
        along += 0.1F;
        const ui::AnimatedPlayer player = ui::animated_player(animating);
        PosedScene posed;
        ui::add_animated(posed, player, {}, animating);
        benchmark::DoNotOptimize(ui::shown_handles(viewport, player, animating));
    }
    timer.counters["triangles"] = static_cast<double>(importing.character()->source_triangles);
}
BENCHMARK_CAPTURE(drag_a_handle, hand, "TORSO_GESTURE", Bone::left_hand)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag_a_handle, hips_in_a_death, "BOTH_DEATH1", Bone::hips)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace md3::test

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) return 1;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
