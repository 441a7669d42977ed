#pragma once

#include "core/codegen/routines/SpriteRoutine.h"
#include "core/pipeline/simulation/TourRate.h"
#include "core/render/Tour.h"

namespace filma {

/// A request's code, or why there is none.
struct GeneratedRoutine {
    RoutineRequest request;
    Program program;
    QString failure;

    /// May take seconds.
    [[nodiscard]] static GeneratedRoutine from(const RoutineRequest& request,
                                               Progress& progress = Progress::unwatched());
};

/// One sprite on its tour of the screen, drawn by the routine chosen for it. It shows any project.
///
/// Generating a routine is slow, so that is left to the caller: until supply() brings what wanted() asks for,
/// SaveUnder stands in.
class SpriteSimulation : public Simulation {
public:
    /// What to show of a project.
    struct Choice {
        int sprite = 0;
        QString animation;
        bool erasing = false; ///< Whether to use the plain erase-then-draw routine instead.

        bool operator==(const Choice&) const = default;
    };

    SpriteSimulation(const Project& project, const Choice& choice);

    void update(const Project& project) override { update(project, choice_); }
    void update(const Project& project, const Choice& choice);
    void advance(Keys keys) override;
    void place(int actor, QPoint position) override;

    /// Turns to a phase where it stands, if the animation has that phase.
    void pose(int phase, Facing facing);

    [[nodiscard]] const Screen& screen() const override { return screen_; }
    [[nodiscard]] QList<ShownActor> actors() const override;
    [[nodiscard]] int microseconds() const override { return lastMove_.microseconds; }
    [[nodiscard]] const std::vector<ScreenWrite>& writes() const override { return lastMove_.writes; }

    /// The frames from one move to the next: the game's, or more if the demo cannot keep up with that.
    [[nodiscard]] int framesPerMove() const;
    [[nodiscard]] const TourRate& rate() const { return rate_; }

    [[nodiscard]] std::optional<RoutineRequest> wanted() const;
    void supply(const GeneratedRoutine& routine);

    /// A sentence on what draws the sprite, and why if that is not what was chosen.
    [[nodiscard]] QString description() const;

    [[nodiscard]] const Screen& scenery() const { return scenery_; }
    [[nodiscard]] const Placing& placing() const { return placing_; }

private:
    enum class Engine { Rsx, Generated, Erasing, Untimed };

    [[nodiscard]] const Machine& machine() const { return project_.machine(); }
    [[nodiscard]] const Sprite& sprite() const { return project_.sprites[choice_.sprite]; }
    [[nodiscard]] Sprite playedSprite() const;
    [[nodiscard]] bool fitsScreen() const;
    [[nodiscard]] bool usesGeneratedCode() const;
    [[nodiscard]] RoutineRequest request() const;
    [[nodiscard]] Engine bestEngine() const;
    [[nodiscard]] std::unique_ptr<SpriteDrawer> newDrawer() const;

    void fitStateToTour();
    void restart();
    MoveRecord draw(QPoint position);

    Project project_;
    Choice choice_;
    Tour tour_;
    QList<int> sequence_;
    ActorState state_;
    std::optional<GeneratedRoutine> generated_; ///< Only while it is for the sprite as it now is.

    Engine engine_ = Engine::Untimed;
    std::unique_ptr<SpriteDrawer> drawer_;
    TourRate rate_;
    Screen scenery_;
    Screen screen_;
    Cutout cutout_;
    std::optional<std::pair<int, Facing>> cutoutOf_;
    Placing placing_;
    MoveRecord lastMove_;
};

/// The project's first sprite, with its routine generated and supplied.
[[nodiscard]] SpriteSimulation loneSpriteOf(const Project& project, Progress& progress = Progress::unwatched());

} // namespace filma
