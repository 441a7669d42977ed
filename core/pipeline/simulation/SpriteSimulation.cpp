#include "core/pipeline/simulation/SpriteSimulation.h"

#include "core/base/Error.h"
#include "core/codegen/MovingRoutine.h"
#include "core/codegen/Rsx.h"
#include "core/render/Attributes.h"
#include "core/render/Backdrop.h"
#include "core/render/Cast.h"

namespace filma {
namespace {

/// A tour turns its sprite round at each edge.
Project withSpriteReadyToMirror(Project project, int sprite)
{
    project.sprites[sprite] = project.sprites[sprite].readyToMirror();
    return project;
}

} // namespace

GeneratedRoutine GeneratedRoutine::from(const RoutineRequest& request, Progress& progress)
{
    try {
        return {request, movingRoutine(request, progress), {}};
    } catch (const Error& error) {
        return {request, {}, error.message()};
    }
}

SpriteSimulation::SpriteSimulation(const Project& project, const Choice& choice)
    : project_(withSpriteReadyToMirror(project, choice.sprite))
    , choice_(choice)
    , tour_(Tour::of(machine(), sprite()))
    , sequence_(sprite().sequence(choice.animation))
    , state_(tour_.start())
    , scenery_(backdrop(project))
{
    restart();
}

void SpriteSimulation::update(const Project& project, const Choice& choice)
{
    const Project toured = withSpriteReadyToMirror(project, choice.sprite);
    const bool sameBackdrop = haveSameBackdrop(toured, project_);
    const bool sameSprite = toured.sprites[choice.sprite] == sprite();
    const bool unchanged = sameBackdrop && sameSprite && choice == choice_;
    project_ = toured;
    choice_ = choice;
    if (unchanged)
        return;

    const Tour before = std::exchange(tour_, Tour::of(machine(), sprite()));
    const qsizetype steps = std::exchange(sequence_, sprite().sequence(choice.animation)).size();
    cutoutOf_.reset();
    fitStateToTour();
    if (!sameBackdrop)
        scenery_ = backdrop(project);
    if (generated_ && generated_->request != request())
        generated_.reset();

    if (sameBackdrop && tour_ == before && sequence_.size() == steps && engine_ == bestEngine())
        draw({state_.x, state_.y});
    else
        restart();
}

/// Keeps the place and the heading, as far as the tour allows.
void SpriteSimulation::fitStateToTour()
{
    const QPoint position = tour_.snapped({state_.x, state_.y});
    const auto headed = [](int step, int heading) {
        return heading == 0 ? step : std::abs(step) * (heading < 0 ? -1 : 1);
    };
    state_.x = position.x();
    state_.y = position.y();
    state_.dx = headed(tour_.pace.dx, state_.dx);
    state_.dy = headed(tour_.pace.dy, state_.dy);
    state_.facing = state_.dx < 0 ? Facing::Left : Facing::Right;
    state_.step %= int(sequence_.size());
}

void SpriteSimulation::advance(Keys)
{
    const ActorState before = std::exchange(state_, walk(state_, tour_.limit, tour_.pace.pause, int(sequence_.size())));
    if (state_ != before)
        lastMove_ = draw({state_.x, state_.y});
    else
        lastMove_.writes.clear();
}

void SpriteSimulation::place(int, QPoint position)
{
    state_.x = position.x();
    state_.y = position.y();
    fitStateToTour();
    draw({state_.x, state_.y});
}

void SpriteSimulation::pose(int phase, Facing facing)
{
    if (!sequence_.contains(phase))
        return;
    state_.step = int(sequence_.indexOf(phase));
    if (facing != state_.facing)
        state_.dx = -state_.dx;
    place(0, {state_.x, state_.y});
}

QList<ShownActor> SpriteSimulation::actors() const
{
    return {{QRect(QPoint(state_.x, state_.y), sprite().size), state_.facing, sequence_[state_.step]}};
}

bool SpriteSimulation::fitsScreen() const
{
    return tour_.bytes.width() <= machine().columns && tour_.bytes.height() <= machine().screen.height();
}

bool SpriteSimulation::usesGeneratedCode() const
{
    return fitsScreen() && !choice_.erasing && (sprite().routine != Routine::Standard || !machine().isCpc());
}

Sprite SpriteSimulation::playedSprite() const
{
    return inPlayingOrder(sprite(), choice_.animation);
}

int SpriteSimulation::framesPerMove() const
{
    return std::max(project_.scenes.first().framesPerMove, rate_.frames);
}

RoutineRequest SpriteSimulation::request() const
{
    return tourRequest(machine(), playedSprite(), routineAddressFor(machine()));
}

std::optional<RoutineRequest> SpriteSimulation::wanted() const
{
    return usesGeneratedCode() && !generated_ ? std::optional(request()) : std::nullopt;
}

void SpriteSimulation::supply(const GeneratedRoutine& routine)
{
    if (routine.request != wanted())
        return;
    generated_ = routine;
    try {
        restart();
    } catch (const Error& error) {
        generated_->failure = error.message();
        restart();
    }
}

SpriteSimulation::Engine SpriteSimulation::bestEngine() const
{
    if (fitsScreen() && choice_.erasing)
        return Engine::Erasing;
    if (usesGeneratedCode() && generated_ && generated_->failure.isEmpty())
        return Engine::Generated;
    const bool fitsBuffer = tour_.bytes.width() * tour_.bytes.height() <= rsxLargestSprite();
    return machine().isCpc() && fitsScreen() && fitsBuffer && !usesGeneratedCode() ? Engine::Rsx : Engine::Untimed;
}

QString SpriteSimulation::description() const
{
    if (engine_ == Engine::Rsx)
        return Tr::tr("Drawn by the BASIC extension.");
    if (engine_ == Engine::Erasing)
        return Tr::tr("Erased and then drawn, as most programs do.");
    if (engine_ == Engine::Generated && sprite().routine == Routine::CompiledDraw)
        return Tr::tr("Erased, and then drawn by the compiled draw.");
    if (engine_ == Engine::Generated)
        return sprite().routine == Routine::Compiled ? Tr::tr("Drawn by the compiled routine.")
                                                     : Tr::tr("Drawn by the fast routine.");
    if (!fitsScreen())
        return Tr::tr("Not drawn by Z80 code: the sprite is larger than the screen.");
    if (!usesGeneratedCode())
        return Tr::tr("Not drawn by Z80 code: the graphic has %1 bytes, and the BASIC extension takes %2.")
            .arg(tour_.bytes.width() * tour_.bytes.height())
            .arg(rsxLargestSprite());
    return generated_ ? Tr::tr("Not drawn by Z80 code: %1.").arg(generated_->failure)
                      : Tr::tr("Generating the routine…");
}

std::unique_ptr<SpriteDrawer> SpriteSimulation::newDrawer() const
{
    return engine_ == Engine::Rsx         ? rsxDrawer()
           : engine_ == Engine::Generated ? routineDrawer(machine(), generated_->program)
           : engine_ == Engine::Erasing   ? erasingDrawer(machine(), tour_.bytes)
                                          : untimedDrawer();
}

/// Starts on fresh scenery, arriving by one real step so that there is a move to time.
void SpriteSimulation::restart()
{
    engine_ = bestEngine();
    drawer_ = newDrawer();
    const bool asInDemo = engine_ == Engine::Rsx || engine_ == Engine::Generated;
    rate_ = asInDemo ? TourRate::of(machine(), playedSprite(), *newDrawer()) : TourRate();
    screen_ = scenery_;
    const QPoint position(state_.x, state_.y);
    if (engine_ != Engine::Untimed)
        draw(tour_.snapped(position - QPoint(state_.dx, state_.dy)));
    lastMove_ = draw(position);
}

MoveRecord SpriteSimulation::draw(QPoint position)
{
    const int phase = sequence_[state_.step];
    if (const std::pair shown(phase, state_.facing); cutoutOf_ != shown) {
        cutout_ = cutOut(sprite(), sprite().phases[phase].pose(state_.facing));
        cutoutOf_ = shown;
    }
    const int shift = position.x() % machine().pixelsPerByte;
    placing_ = {pack(machine(), cutout_, tour_.bytes.width(), shift), position,
                tour_.phaseNumber(int(sequence_.size()), state_)};
    MoveRecord record = drawer_->draw(screen_, placing_);
    // Generated code writes the colours itself.
    if (machine().hasAttributes() && engine_ != Engine::Generated) {
        std::ranges::copy(ByteSpan(scenery_.bytes).subspan(Screen::kAttributesOffset), &screen_.attributeAt(0, 0));
        colourCells(screen_, attributesUpTo(placing_.copy, sprite().size.width() + shift),
                    position.x() / machine().pixelsPerByte, position.y(), sprite().size.height());
    }
    return record;
}

SpriteSimulation loneSpriteOf(const Project& project, Progress& progress)
{
    SpriteSimulation simulation(project, {});
    if (const auto request = simulation.wanted())
        simulation.supply(GeneratedRoutine::from(*request, progress));
    return simulation;
}

} // namespace filma
