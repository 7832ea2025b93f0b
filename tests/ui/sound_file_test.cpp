#include "ui/sound/sound_file.h"
#include "md3/format/wave_sound.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(SoundFile, OneThatWasWrittenToAPipeIsReadAtItsTrueSize) {
    const ui::Samples samples{1, -2, 300, -400};
    const Bytes clean = write_wave(samples);
    const Bytes piped = Bytes(clean).replace(clean.find("data") + 4, 4, "\xFF\xFF\xFF\xFF");
    EXPECT_EQ(wave_with_true_size(piped), clean);
    EXPECT_EQ(ui::read_sound(piped, game_sound_rate), samples);
}

TEST(SoundFile, OneThatIsCutShortKeepsWhatIsThere) {
    const Bytes clean = write_wave(ui::Samples{1, -2, 300, -400});
    EXPECT_EQ(ui::read_sound(clean.substr(0, clean.size() - 3), game_sound_rate), (ui::Samples{1, -2}));
    EXPECT_THAT(error_of([&] { ui::read_sound(clean.substr(0, 40), game_sound_rate); }),
                HasSubstr("at byte 36, chunk: the file ends too soon"));
}

}  // namespace
}  // namespace md3::test
