#pragma once

#include <functional>
#include <optional>

#include "md3/export/contact_sheet.h"
#include "md3/export/film.h"
#include "md3/files/saving.h"
#include "md3/view/posed_scene.h"

namespace md3 {

struct CaptureRequest {
    fs::path output;                 ///< An animation if it ends in .gif or .webp, or its name holds "%04d".
    std::optional<glm::ivec2> size;  ///< The size of the whole picture.
    bool transparent = false;
    bool portrait = false;
    std::optional<SheetRequest> sheet;
    std::optional<Camera> camera;          ///< In place of the view's own.
    std::optional<FigurePose> pose;        ///< The main figure's, in place of the view's stance.
    std::optional<Milliseconds> duration;  ///< By default, whole loops of the animations.
    float fps = 25;
    bool turntable = false;
};

/// Returns the path with the number in place of any "%04d" in its name.
fs::path numbered(const fs::path& pattern, std::size_t index);

/// A still, an animation or a contact sheet, as scenes to draw one after another. The caller draws each, and hands
/// back the picture, so that it can show progress and stop.
class Capture {
public:
    Capture(std::shared_ptr<const LoadedScene> loaded, View view, CaptureRequest request);

    /// Throws if an output may not be written.
    void require_outputs() const;

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::size_t taken() const { return taken_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] Scene next_scene() const;
    void take(Image picture, const Scene& scene);
    /// How long an animation lasts.
    [[nodiscard]] Milliseconds duration() const { return duration_; }

    /// A still, or as much of a sheet as has been taken.
    [[nodiscard]] const Image& picture() const { return picture_; }

    /// Ends it, and returns the file's bytes. A numbered sequence has none.
    Bytes encoded();

    /// Ends it, and writes the file. A numbered sequence is written as it is taken.
    void finish();

private:
    void plan_film();
    [[nodiscard]] bool is_sequence() const { return duration_ > 0 && !film_; }
    [[nodiscard]] float aspect() const { return static_cast<float>(size_.x) / static_cast<float>(size_.y); }

    std::shared_ptr<const LoadedScene> loaded_;
    View view_;
    CaptureRequest request_;
    glm::ivec2 size_{800, 800};
    Camera camera_;
    std::size_t count_ = 1;
    std::size_t taken_ = 0;
    Milliseconds duration_ = 0;
    ContactSheet sheet_;
    Image picture_;
    std::optional<FilmWriter> film_;
    std::string run_ = name_for_now();
};

}  // namespace md3
