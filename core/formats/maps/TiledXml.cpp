#include "core/formats/maps/TiledXml.h"

#include "core/base/Limits.h"
#include "core/formats/maps/TiledJson.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace filma::tiled {
namespace {

/// An element that becomes a member of its parent, or an item in one.
struct Nesting {
    QString element;
    QString key;
    bool listed = false;
    QString wrapper; ///< The element around all those of the list.
};

/// In the order in which they are written.
const QList<Nesting> kNestings{
    {"editorsettings", "editorsettings"},
    {"chunksize", "chunksize"},
    {"export", "export"},
    {"tileoffset", "tileoffset"},
    {"grid", "grid"},
    {"transformations", "transformations"},
    {"property", "properties", true, "properties"},
    {"tileset", "tilesets", true},
    {"terrain", "terrains", true, "terraintypes"},
    {"tile", "tiles", true},
    {"objectgroup", "objectgroup"},
    {"frame", "animation", true, "animation"},
    {"wangset", "wangsets", true, "wangsets"},
    {"wangcolor", "colors", true},
    {"wangedgecolor", "edgecolors", true},
    {"wangcornercolor", "cornercolors", true},
    {"wangtile", "wangtiles", true},
    {"object", "objects", true},
};

const QStringList kLayerElements{"layer", "objectgroup", "imagelayer", "group"};
const QStringList kLayerTypes{"tilelayer", "objectgroup", "imagelayer", "group"};
const QStringList kShapeMarks{"ellipse", "point", "capsule"};
const QStringList kPointLists{"polygon", "polyline"};
const QStringList kNumberLists{"terrain", "wangid"};

QJsonValue numberOrText(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? QJsonValue(number) : text;
}

QJsonValue attributeValue(const QString& name, const QString& text)
{
    static const QStringList numbers =
        QString("x y id gid width height tilewidth tileheight firstgid tilecount columns margin spacing opacity "
                "offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy rotation nextlayerid nextobjectid "
                "compressionlevel probability tileid duration tile pixelsize")
            .split(' ');
    static const QStringList switches = QString("visible locked infinite repeatx repeaty wrap bold italic underline "
                                                "strikeout kerning hflip vflip dflip rotate preferuntransformed")
                                            .split(' ');
    if (numbers.contains(name))
        return numberOrText(text);
    if (switches.contains(name))
        return text != "0" && text != "false";
    if (!kNumberLists.contains(name))
        return text;
    constexpr int longest = 8;
    QJsonArray list;
    if (text.startsWith("0x")) // Before Tiled 1.5, a hexadecimal digit for each, the last one first.
        for (int digit = 0; digit < longest; ++digit)
            list.append(int(text.toUInt(nullptr, 16) >> 4 * digit & 15));
    else
        for (const QString& item : text.left(4 * longest).split(','))
            list.append(item.isEmpty() ? -1 : item.toInt());
    return list;
}

/// Qt takes very long over a tag with thousands of attributes, so they are counted first.
void checkAttributeCounts(QByteArrayView text)
{
    constexpr int most = 64;
    for (qsizetype at = 0; (at = text.indexOf('<', at) + 1) > 0;) {
        if (text.sliced(at).startsWith("!ATTLIST"))
            throw damagedAt(text.first(at).count('\n') + 1);
        if (text.sliced(at).startsWith('!'))
            continue;
        char quote = 0;
        for (int count = 0; at < text.size() && text[at] != '<' && (quote || text[at] != '>'); ++at) {
            if (quote ? text[at] == quote : text[at] == '"' || text[at] == '\'')
                quote = quote ? '\0' : text[at];
            else if (!quote && text[at] == '=' && ++count > most)
                throw damagedAt(text.first(at).count('\n') + 1);
        }
    }
}

class XmlReader {
public:
    explicit XmlReader(QByteArrayView text)
        : xml_(QByteArray::fromRawData(text.data(), text.size()))
    {
    }

    QJsonObject root()
    {
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::StartElement)
            if (!xml_.entityDeclarations().isEmpty())
                throw Error(Tr::tr("the file defines XML entities, which Tiled never does; save it again from Tiled"));
        const QString name = xml_.name().toString();
        QJsonObject json = element(0);
        if (xml_.hasError())
            throw damagedAt(xml_.lineNumber());
        json["type"] = name;
        return json;
    }

private:
    using Lists = std::map<QString, QJsonArray>;

    QJsonObject attributes()
    {
        QJsonObject json;
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            const QString name = attribute.name().toString();
            json[name] = attributeValue(name, attribute.value().toString());
        }
        return json;
    }

    /// Calls `read(name)` at the start of each child, which it must read to its end. Returns the text between them.
    QString children(int depth, const std::function<void(const QString&)>& read)
    {
        checkParts(depth, ++parts_);
        QString text;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isStartElement())
                read(xml_.name().toString());
            else if (xml_.isCharacters())
                text += xml_.text();
        }
        return text;
    }

    /// Reads to the element's end, and returns its own text.
    QString skip(int depth)
    {
        return children(depth, [&](const QString&) { skip(depth + 1); });
    }

    QJsonObject element(int depth)
    {
        const bool holdsLayers = xml_.name() == u"map" || xml_.name() == u"group";
        QJsonObject json = attributes();
        Lists lists;
        children(depth, [&](const QString& name) {
            if (const qsizetype kind = kLayerElements.indexOf(name); holdsLayers && kind >= 0) {
                QJsonObject layer = element(depth + 1);
                layer["type"] = kLayerTypes[kind];
                lists["layers"].append(layer);
            } else {
                readChild(name, json, lists, depth + 1);
            }
        });
        for (const auto& [key, list] : lists)
            json[key] = list;
        return json;
    }

    void readChild(const QString& name, QJsonObject& parent, Lists& lists, int depth)
    {
        if (std::ranges::count(kNestings, name, &Nesting::wrapper) > 0) {
            children(depth, [&](const QString& inner) { readChild(inner, parent, lists, depth + 1); });
        } else if (name == "property") {
            lists["properties"].append(propertyElement(depth));
        } else if (const auto row = std::ranges::find(kNestings, name, &Nesting::element); row != kNestings.end()) {
            QJsonObject child = element(depth);
            if (name == "objectgroup") // A tile's shapes, which the JSON form holds as a whole layer.
                child = withDefaults(child, {{"type", name}, {"visible", true}, {"opacity", 1}});
            if (row->listed)
                lists[row->key].append(child);
            else
                parent[row->key] = child;
        } else if (name == "data") {
            readData(parent, depth);
        } else if (name == "image") {
            readImage(parent, depth);
        } else {
            readShape(name, parent, depth);
        }
    }

    static QJsonObject withDefaults(QJsonObject json, const QJsonObject& defaults)
    {
        for (auto member = defaults.begin(); member != defaults.end(); ++member)
            if (!json.contains(member.key()))
                json[member.key()] = *member;
        return json;
    }

    QJsonObject propertyElement(int depth)
    {
        QJsonObject json = withDefaults(attributes(), {{"type", "string"}});
        QJsonObject members;
        QJsonArray items;
        const QString inner = children(depth, [&](const QString& name) {
            if (name == "item")
                return items.append(propertyElement(depth + 1));
            children(depth + 1, [&](const QString&) {
                const QJsonObject member = propertyElement(depth + 2);
                members[member["name"].toString()] = member["value"];
                parts_ += members.size() / 64; // Each takes longer to add than the last.
            });
        });
        const QString type = json["type"].toString();
        const QString text = json["value"].toString(inner);
        json["value"] = type == "class"                                        ? members
                        : type == "list"                                       ? items
                        : type == "bool"                                       ? text == "true" || text == "1"
                        : type == "int" || type == "float" || type == "object" ? numberOrText(text)
                                                                               : text;
        return json;
    }

    /// The oldest encoding has an element for each cell. It becomes CSV.
    void readData(QJsonObject& layer, int depth)
    {
        const QJsonObject json = attributes();
        QString cells;
        const QString text = children(depth, [&](const QString& name) {
            if (name == "tile" && cellElements_++ < limits::kMapCells) {
                const QString gid = xml_.attributes().value("gid").toString();
                cells += (gid.isEmpty() ? "0" : gid) + ',';
                --parts_;
            }
            skip(depth + 1);
        });
        layer["encoding"] = json["encoding"].toString("csv");
        layer["compression"] = json["compression"].toString();
        layer["data"] = json.contains("encoding") ? text : cells;
    }

    void readImage(QJsonObject& owner, int depth)
    {
        const QJsonObject json = element(depth);
        owner["image"] = json["source"].toString();
        owner["imagewidth"] = json["width"].toInt();
        owner["imageheight"] = json["height"].toInt();
        if (json.contains("trans"))
            owner["transparentcolor"] = '#' + json["trans"].toString().remove('#');
        if (json.contains("data"))
            owner["imagedata"] = json["data"];
    }

    void readShape(const QString& name, QJsonObject& object, int depth)
    {
        QJsonObject json = attributes();
        const QString text = skip(depth);
        if (kShapeMarks.contains(name)) {
            object[name] = true;
        } else if (name == "text") {
            json["text"] = text;
            object[name] = json;
        } else if (kPointLists.contains(name)) {
            const QString pairs = json["points"].toString().simplified();
            checkParts(depth, parts_ += pairs.count(' '));
            QJsonArray points;
            for (const QString& pair : pairs.split(' '))
                points.append(QJsonObject{{"x", numberOrText(pair.section(',', 0, 0))},
                                          {"y", numberOrText(pair.section(',', 1))}});
            object[name] = points;
        }
    }

    QXmlStreamReader xml_;
    qint64 parts_ = 0;
    qint64 cellElements_ = 0;
};

class XmlWriter {
public:
    XmlWriter(QByteArray& text, const QString& comment)
        : xml_(&text)
    {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        xml_.writeComment(' ' + comment + ' ');
    }

    void root(const QJsonObject& map)
    {
        element("map", map);
        xml_.writeEndDocument();
    }

private:
    static QString textOfValue(const QJsonValue& value)
    {
        if (!value.isArray())
            return value.isBool()     ? QString::number(value.toBool())
                   : value.isDouble() ? QString::number(value.toDouble(), 'g', 15)
                                      : value.toString();
        QStringList numbers;
        for (const auto& item : value.toArray())
            numbers.append(item.toInt() < 0 ? QString() : QString::number(item.toInt()));
        return numbers.join(',');
    }

    void attributes(const QJsonObject& json)
    {
        static const QRegularExpression plainName(R"(\A(?!xml)[a-z]+\z)");
        static const QStringList ofChildren =
            QStringList{"image", "imagewidth", "imageheight", "transparentcolor", "data", "encoding", "text"}
            + kShapeMarks;
        for (auto member = json.begin(); member != json.end(); ++member) {
            const bool isPlain = !member->isObject() && (!member->isArray() || kNumberLists.contains(member.key()));
            if (isPlain && !ofChildren.contains(member.key()) && plainName.match(member.key()).hasMatch())
                xml_.writeAttribute(member.key(), textOfValue(*member));
        }
    }

    void element(const QString& name, QJsonObject json)
    {
        if (name == "map" || kLayerElements.contains(name))
            json.remove("type");
        xml_.writeStartElement(name);
        attributes(json);
        writeImage(json);
        for (const Nesting& row : kNestings)
            writeNested(row, json.value(row.key));
        for (const auto& layer : json.value("layers").toArray())
            element(kLayerElements.value(kLayerTypes.indexOf(layer.toObject().value("type").toString()), "objectgroup"),
                    layer.toObject());
        writeShape(json);
        if (name == "layer") {
            xml_.writeStartElement("data");
            xml_.writeAttribute("encoding", "csv");
            xml_.writeCharacters(json.value("data").toString());
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void writeNested(const Nesting& row, const QJsonValue& value)
    {
        if (!row.listed && value.isObject())
            element(row.element, value.toObject());
        if (!row.listed || value.toArray().isEmpty())
            return;
        if (!row.wrapper.isEmpty())
            xml_.writeStartElement(row.wrapper);
        for (const auto& item : value.toArray())
            row.element == "property" ? writeProperty(row.element, item.toObject())
                                      : element(row.element, item.toObject());
        if (!row.wrapper.isEmpty())
            xml_.writeEndElement();
    }

    void writeProperty(const QString& name, QJsonObject json)
    {
        const QJsonValue value = json.value("value");
        if (value.isBool())
            json["value"] = value.toBool() ? "true" : "false";
        xml_.writeStartElement(name);
        attributes(json);
        for (const auto& item : value.toArray())
            writeProperty("item", item.toObject());
        if (const QJsonObject members = value.toObject(); !members.isEmpty()) {
            xml_.writeStartElement("properties");
            for (auto member = members.begin(); member != members.end(); ++member)
                writeProperty("property", {{"name", member.key()}, {"type", typeOf(*member)}, {"value", *member}});
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void writeImage(const QJsonObject& owner)
    {
        if (owner["image"].toString().isEmpty())
            return;
        QJsonObject image{{"source", owner["image"]}};
        if (owner.contains("transparentcolor"))
            image["trans"] = owner["transparentcolor"].toString().remove('#');
        for (const QString side : {"width", "height"})
            if (const int pixels = owner["image" + side].toInt(); pixels > 0)
                image[side] = pixels;
        element("image", image);
    }

    void writeShape(const QJsonObject& object)
    {
        for (const QString& name : kShapeMarks)
            if (object[name].toBool())
                xml_.writeEmptyElement(name);
        for (const QString& name : kPointLists) {
            QStringList pairs;
            for (const QJsonValue point : object[name].toArray())
                pairs.append(textOfValue(point["x"]) + ',' + textOfValue(point["y"]));
            if (!pairs.isEmpty())
                element(name, {{"points", pairs.join(' ')}});
        }
        if (const QJsonValue text = object["text"]; text.isObject()) {
            xml_.writeStartElement("text");
            attributes(text.toObject());
            xml_.writeCharacters(text["text"].toString());
            xml_.writeEndElement();
        }
    }

    QXmlStreamWriter xml_;
};

} // namespace

QJsonObject fromXml(QByteArrayView text)
{
    checkAttributeCounts(text);
    return XmlReader(text).root();
}

QByteArray toXml(const QJsonObject& map, const QString& comment)
{
    QByteArray text;
    XmlWriter(text, comment).root(map);
    return text;
}

Error damagedAt(qint64 line)
{
    return Error(Tr::tr("line %1 is damaged, or this is not a Tiled file; save it again from Tiled").arg(line));
}

} // namespace filma::tiled
