#include "core/pipeline/import/Inking.h"

#include "core/base/Error.h"

#include <map>

namespace filma {
namespace {

class InkChooser {
public:
    InkChooser(const Machine& machine, const SwatchBook& swatches, const Background& background, const Artwork& artwork,
               const ImportOptions& options)
        : machine_(machine)
        , swatches_(swatches.all())
        , rounded_(swatches.rounded())
        , background_(background)
        , options_(options)
        , inPens_(artwork.inPens && haveSameColours(machineOf(*artwork.machine), machine))
        , palette_(artwork.frames.first().picture.colorTable())
        , given_(options.inksOn(machine))
        , byColour_(options.matching == Matching::Colour)
    {
    }

    Inking choose()
    {
        using enum Transparency::Kind;
        for (int i = 0; i < std::ssize(swatches_); ++i) {
            result_.colours[i] = Byte(nearestColour(machine_, swatches_[i].rgb));
            if (swatches_[i].pixels > 0)
                drawn_.append(i);
        }
        result_.inksGiven = !given_.isEmpty();
        const Transparency& asked = options_.transparency;
        if (asked.kind == Pen && asked.pen >= machine_.pens)
            throw Error(Tr::tr("%1 has no pen %2; make another one see-through (--transparent)")
                            .arg(machine_.title())
                            .arg(asked.pen));
        if (any([&](int i) { return qAlpha(swatches_[i].rgb) % 255 != 0; }))
            note(Tr::tr("Pixels that are less than half opaque count as see-through, and the rest as solid."));
        const bool hasAlpha = any([&](int i) { return swatches_[i].isClear(); });
        makeEmpty([&](int i) { return swatches_[i].isClear(); });
        if (asked.kind == Colour)
            makeEmpty(matching(asked.colour));
        if (options_.sheet.maskBeside != MaskBeside::None)
            findMaskedBackground();
        if (asked.kind == Pen)
            result_.emptyPen = asked.pen;
        if (asked.kind == Automatic && !hasAlpha && options_.sheet.maskBeside == MaskBeside::None)
            guessBackground();

        if (machine_.hasAttributes())
            chooseInkAndPaper();
        else
            choosePens();
        if (asked.kind == Automatic && result_.emptyPen == 0)
            checkPenZero();
        for (int i = 0; i < std::ssize(swatches_); ++i) {
            if (empty_[i] || result_.pens[i] == result_.emptyPen)
                result_.pens[i] = asked.kind == None ? 0 : kEmpty;
        }
        return result_;
    }

private:
    using Test = std::function<bool(int)>;

    [[nodiscard]] bool any(const Test& test) const { return std::ranges::any_of(drawn_, test); }
    [[nodiscard]] int colour(int i) const { return result_.colours[i]; }
    void note(const QString& text) { result_.notes.append(text); }

    void makeEmpty(const Test& test)
    {
        for (int i = 0; i < std::ssize(swatches_); ++i)
            empty_[i] = empty_[i] || test(i);
        anyEmpty_ = anyEmpty_ || any(test);
        drawn_.removeIf([&](int i) { return empty_[i]; });
    }

    /// That very colour if the picture has it, and otherwise whatever the machine would show the same.
    Test matching(QRgb rgb)
    {
        Test exact = [this, rgb](int i) { return ((swatches_[i].rgb ^ rgb) & RGB_MASK) == 0; };
        if (any(exact))
            return exact;
        Test near = [this, rgb](int i) { return colour(i) == nearestColour(machine_, rgb); };
        note((any(near) ? Tr::tr("No pixel is exactly %1, so the colours closest to it stand for it.")
                        : Tr::tr("No pixel is %1."))
                 .arg(rgbText(rgb)));
        return near;
    }

    void findMaskedBackground()
    {
        const auto most = std::ranges::max_element(swatches_, {}, &Swatch::masked);
        result_.background = int(most - swatches_.begin());
        if (most->masked == most->pixels && !inPens_)
            makeEmpty([&](int i) { return i == result_.background; });
    }

    /// The sum of a count over the drawn swatches of each of the machine's colours.
    [[nodiscard]] std::map<int, qint64> tally(qint64 Swatch::*count, const Test& test = {}) const
    {
        std::map<int, qint64> sums;
        for (const int i : drawn_)
            if (!test || test(i))
                sums[colour(i)] += swatches_[i].*count;
        return sums;
    }

    [[nodiscard]] static int commonest(const std::map<int, qint64>& sums, int otherwise)
    {
        const auto most = std::ranges::max_element(sums, {}, [](const auto& sum) { return sum.second; });
        return most == sums.end() ? otherwise : most->first;
    }

    /// The sum of the counts of the drawn swatches that pass a test.
    [[nodiscard]] Swatch total(const Test& test = {}) const
    {
        Swatch sum;
        for (const int i : drawn_)
            if (!test || test(i))
                sum += swatches_[i];
        return sum;
    }

    [[nodiscard]] bool isBackground(int i) const { return swatches_[i].rgb == background_.rgb(); }
    [[nodiscard]] int backgroundColour() const { return nearestColour(machine_, background_.rgb()); }

    /// Asks about the usual candidates and these swatches' colours, unless the mask hardly matters.
    void doubt(const Test& also) const
    {
        QList<QRgb> candidates = background_.candidates;
        const auto other = std::ranges::find_if(drawn_, also);
        if (other != drawn_.end() && !candidates.contains(swatches_[*other].rgb))
            candidates.append(swatches_[*other].rgb);
        if (options_.maskUse == MaskUse::Needed)
            throw BackgroundQuestion(candidates);
    }

    /// Whether most of the figure is in shades that the machine shows as it does the background.
    [[nodiscard]] bool figureBlendsIn() const
    {
        return 2 * total([&](int i) { return !isBackground(i) && colour(i) == backgroundColour(); }).pixels
               > total([&](int i) { return !isBackground(i); }).pixels;
    }

    void guessBackground()
    {
        if (options_.maskUse == MaskUse::Unused) {
            paper_ = background_.plain ? backgroundColour() : -1;
            return;
        }
        const bool plain = background_.plain && !figureBlendsIn();
        const bool lacksPen = !given_.contains(backgroundColour()) && !usesIndices();
        if (inPens_ || (result_.inksGiven && !(plain && lacksPen))) {
            result_.emptyPen = 0;
        } else if (plain) {
            // Indices are pens only in a picture that keeps index 0 for its background.
            byColour_ = byColour_ || any([&](int i) { return isBackground(i) && swatches_[i].index != 0; });
            makeEmpty([&](int i) { return isBackground(i); });
            paper_ = isKeyColour(background_.rgb()) || machine_.hasAttributes() ? -1 : backgroundColour();
            note(Tr::tr("The background (%1) is see-through.").arg(colourName(machine_, backgroundColour())));
        } else {
            doubt([&](int i) { return isBackground(i); });
        }
    }

    /// Whoever gives the inks means pen 0 to be see-through, unless the picture says otherwise.
    void checkPenZero()
    {
        const Test isZero = [&](int i) { return result_.pens[i] == 0; };
        const Swatch zero = total(isZero);
        const Swatch all = total();
        const bool otherSurrounds = any([&](int i) {
            const Swatch& other = swatches_[i];
            const bool outweighs = 2 * zero.pixels > all.pixels || other.onBorder > 2 * zero.onBorder;
            return !isZero(i)
                   && (background_.plain ? isBackground(i)
                                         : zero.pixels > 0 && 2 * other.onCorners > all.onCorners && outweighs);
        });
        if (!inPens_ && (otherSurrounds || zero.pixels == all.pixels || (background_.plain && figureBlendsIn())))
            doubt(isZero);
        if (zero.pixels > 0)
            note(machine_.hasAttributes()
                     ? Tr::tr("The paper is see-through.")
                     : Tr::tr("Pen 0 (%1) is see-through.").arg(colourName(machine_, result_.inks.first())));
    }

    [[nodiscard]] bool indicesFit() const
    {
        return !palette_.isEmpty()
               && !any([&](int i) { return swatches_[i].index < 0 || swatches_[i].index >= machine_.pens; });
    }

    [[nodiscard]] bool usesIndices() const
    {
        if (!indicesFit() || inPens_ || options_.matching == Matching::Index)
            return indicesFit();
        // A program that reorders a palette keeps the colours, so they win when most are the inks in another order.
        const auto isAmongInks = [&](int i) { return given_.contains(colour(i)); };
        const bool reordered = 2 * std::ranges::count_if(drawn_, isAmongInks) > drawn_.size() && any([&](int i) {
                                   return isAmongInks(i) && given_.value(swatches_[i].index, -1) != colour(i);
                               });
        // With no mask, what is empty becomes pen 0, and would swallow what is drawn in index 0.
        const bool swallowed = options_.maskUse == MaskUse::Unused && !result_.inksGiven && anyEmpty_
                               && drawn_.size() < machine_.pens && any([&](int i) { return swatches_[i].index == 0; })
                               && palette_.size() <= machine_.pens;
        return !byColour_ && !reordered && !swallowed;
    }

    [[nodiscard]] bool coloursFit(const Inks& inks) const
    {
        return !any([&](int i) { return !inks.contains(colour(i)); });
    }

    /// The ink of a pen 0 that stands for what is empty.
    [[nodiscard]] int emptyInk(const Inks& drawn) const
    {
        if (paper_ >= 0)
            return paper_;
        // Black suits the rim of a generated mask. With no mask, a black drawing needs another colour behind it.
        if (options_.maskUse != MaskUse::Unused || !drawn.contains(0))
            return 0;
        const Inks usual = defaultInks(machine_);
        return *std::ranges::find_if(usual, [&](int ink) { return !drawn.contains(ink); });
    }

    [[nodiscard]] Inks inksFromPalette() const
    {
        Inks inks = PaletteFile{palette_}.inksOn(machine_);
        for (int i = 0; i < std::ssize(swatches_); ++i) {
            const Swatch& swatch = swatches_[i];
            if (empty_[i] && isKeyColour(swatch.rgb) && !inPens_ && swatch.index >= 0 && swatch.index < inks.size())
                inks[swatch.index] = 0;
        }
        return inks;
    }

    /// The background comes first. The colours that will be missed least are dropped, until there is a pen for each.
    [[nodiscard]] Inks inksFromColours()
    {
        std::map<int, qint64> kept = tally(&Swatch::pixels);
        const int first = anyEmpty_ ? -1 : result_.background < 0 ? backgroundColour() : colour(result_.background);
        while (std::ssize(kept) > machine_.pens) {
            const auto loss = [&](const auto& entry) {
                qint64 least = std::numeric_limits<qint64>::max();
                for (const auto& [other, pixels] : kept)
                    if (other != entry.first && entry.first != first)
                        least = qMin(least, entry.second
                                                * colourDistance(rgbOf(machine_, other), rgbOf(machine_, entry.first)));
                return least;
            };
            kept.erase(std::ranges::min_element(kept, {}, loss));
        }
        Inks inks;
        for (const auto& [ink, pixels] : kept)
            inks.insert(ink == first ? 0 : inks.size(), ink);
        const bool spareZero = anyEmpty_ && inks.size() < machine_.pens;
        const int wanted = anyEmpty_ ? paper_ : first;
        Inks usual = defaultInks(machine_);
        if (coloursFit(spareZero ? usual.sliced(1) : usual) && (wanted < 0 || wanted == usual.first()))
            return usual;
        if (spareZero) {
            inks.prepend(emptyInk(inks));
            firstDrawnPen_ = 1;
        }
        return inks;
    }

    [[nodiscard]] Pen nearestPen(const Inks& inks, int i) const
    {
        const QRgb rgb = rounded_ ? rgbOf(machine_, colour(i)) : swatches_[i].rgb;
        const auto distance = [&](int pen) {
            return pen == result_.emptyPen ? INT_MAX : colourDistance(rgb, rgbOf(machine_, inks[pen]));
        };
        int best = 0;
        for (int pen = 1; pen < inks.size(); ++pen)
            best = distance(pen) < distance(best) ? pen : best;
        return Pen(best);
    }

    void choosePens()
    {
        result_.colourCount = int(tally(&Swatch::pixels).size());
        result_.indicesFit = indicesFit();
        const bool byIndex = usesIndices();
        Inks inks = given_;
        if (inks.isEmpty())
            inks = byIndex ? inksFromPalette() : inksFromColours();
        result_.inks = completedInks(machine_, inks);

        for (int i = 0; i < std::ssize(swatches_); ++i) {
            const int index = swatches_[i].index;
            const bool own = index >= 0 && index < machine_.pens && (byIndex || given_.value(index, -1) == colour(i));
            const int pen = own ? index : int(inks.indexOf(colour(i), firstDrawnPen_));
            result_.pens[i] = pen >= 0 ? Pen(pen) : nearestPen(inks, i);
            result_.misfits[i] = pen < 0 && drawn_.contains(i);
        }

        if (!result_.inksGiven && !inPens_)
            result_.penNotes.append(Tr::tr("The inks are %1, taken from the picture.").arg(inksText(inks)));
        if (byIndex && !inPens_ && any([&](int i) { return result_.inks[result_.pens[i]] != colour(i); }))
            result_.penNotes.append(
                Tr::tr("The picture's indices are its pens, so its colours change; or match by colour (--by-colour)."));
        if (!byIndex && result_.colourCount < drawn_.size())
            result_.penNotes.append(Tr::tr("Shades that the machine shows alike share a pen."));
    }

    void chooseInkAndPaper()
    {
        const auto colours = tally(&Swatch::pixels);
        const bool byIndex = usesIndices() && (inPens_ || (drawn_.size() == 2 && !options_.zxInk && paper_ < 0));
        const bool byInks = given_.size() == 2 && given_[0] != given_[1] && coloursFit(given_) && !options_.zxInk;
        // Black gives way as the paper only to the background of a drawing that is all black, or has no black.
        const int paper = paper_ >= 0 && (colours.size() == 2 || !colours.contains(0)) ? paper_ : 0;

        Test isInk = [&](int i) { return colour(i) != paper; };
        if (byIndex)
            isInk = [&](int i) { return swatches_[i].index != 0; };
        else if (colours.size() == 1 && result_.emptyPen < 0 && result_.background < 0
                 && (anyEmpty_ || !colours.contains(0)))
            isInk = [&](int i) { return colour(i) == colour(drawn_.first()); };
        else if (options_.zxInk)
            isInk = matching(*options_.zxInk);
        else if (byInks)
            isInk = [&](int i) { return colour(i) == given_[1]; };
        for (int i = 0; i < std::ssize(swatches_); ++i)
            result_.pens[i] = isInk(i);

        const auto inks = tally(&Swatch::pixels, isInk);
        const auto papers = tally(&Swatch::pixels, std::not_fn(isInk));
        const int ink = commonest(inks, 7);
        result_.inks = completedInks(machine_, given_, {commonest(papers, ink == 0 ? 7 : 0), ink});
        result_.needsAttributes = !byIndex && (options_.zxCells || inks.size() > 1);
    }

    const Machine& machine_;
    const std::vector<Swatch>& swatches_;
    const bool rounded_;
    const Background& background_;
    const ImportOptions& options_;
    const bool inPens_;
    const QList<QRgb> palette_;
    const Inks given_;

    QList<int> drawn_; ///< The swatches in use that are not empty.
    std::bitset<256> empty_;
    bool anyEmpty_ = false; ///< Some pixel that shows is empty.
    bool byColour_;
    int paper_ = -1;        ///< The colour of a plain background that keeps its place as pen 0.
    int firstDrawnPen_ = 0; ///< 1 if pen 0 is kept for what is empty.
    Inking result_;
};

} // namespace

Inking chooseInking(const Machine& machine, const SwatchBook& swatches, const Background& background,
                    const Artwork& artwork, const ImportOptions& options)
{
    return InkChooser(machine, swatches, background, artwork, options).choose();
}

} // namespace filma
