#include "app/dialogs/export/FavourCosts.h"

#include "core/base/Tr.h"
#include "core/pipeline/export/Payload.h"
#include "core/pipeline/simulation/RoutineFigures.h"

namespace filma {
namespace {

QString costLines(const std::function<QString(Favour)>& costOf)
{
    QStringList lines;
    for (const Favour favour : kFavoursBySpeed)
        lines.append(titleOf(favour) + ": " + costOf(favour));
    return lines.join('\n');
}

} // namespace

FavourCosts::FavourCosts()
{
    setObjectName("exportFavourCosts");
    setTextFormat(Qt::PlainText);
}

void FavourCosts::follow(const Project& project, const Recipe& recipe)
{
    RoutineRequest request;
    try {
        if (recipe.content == Content::Routine && recipe.routine)
            request = routineRequestOf(project, recipe, request.label);
    } catch (const Error&) {
        request = {}; // The preview says what is wrong.
    }
    request.favour = {};
    setHidden(request.sprite.phases.isEmpty());
    if (std::exchange(request_, request) == request)
        return;
    job_.cancel();
    if (isHidden())
        return;
    setText(costLines([](Favour) { return "…"; }));
    const auto work = [request, mayGoLower = !recipe.address](Progress& progress) {
        return costLines([&](Favour favour) {
            RoutineRequest favouring = request;
            favouring.favour = favour;
            const RoutineFigures figures = figuresOf(favouring, mayGoLower, progress);
            return figures.failure.isEmpty() ? Tr::tr("%1 µs, %2 bytes").arg(figures.microseconds).arg(figures.bytes)
                                             : Tr::tr("does not fit");
        });
    };
    job_.start(
        work, [this](const QString& lines) { setText(lines); }, 300);
}

} // namespace filma
