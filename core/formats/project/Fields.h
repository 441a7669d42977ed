#pragma once

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <QJsonArray>
#include <QJsonObject>

/// The manifest's JSON. A struct is described once, by a function `describe(Fields&, T&)` that names each
/// member; that function both writes and reads it. A key that is absent leaves its member at the default.
namespace filma {

class Fields {
public:
    template <class T>
    [[nodiscard]] static QJsonObject write(T value)
    {
        Fields fields({}, false);
        describe(fields, value);
        return fields.object_;
    }

    template <class T>
    [[nodiscard]] static T read(const QJsonValue& json)
    {
        expect(json.isObject());
        Fields fields(json.toObject(), true);
        T value{};
        describe(fields, value);
        return value;
    }

    /// A member, with what it may hold: nothing more for text, flags and described structs, the lowest and
    /// highest value for a number, and the names of its values for an enum. A QList or an optional takes the same
    /// as its items.
    template <class T, class... Allowed>
    void operator()(const char* key, T& member, const Allowed&... allowed)
    {
        const QLatin1String name(key);
        if (!reading_) {
            if (const QJsonValue json = toJson(member, allowed...); !json.isNull())
                object_.insert(name, json);
        } else if (const QJsonValue json = object_.value(name); !json.isUndefined()) {
            try {
                fromJson(json, member, allowed...);
            } catch (const Error& error) {
                throw Error(name + ": " + error.message());
            }
        }
    }

    /// A member that is written only when it differs from its type's default.
    template <class T, class... Allowed>
    void sparse(const char* key, T& member, const Allowed&... allowed)
    {
        if (reading_ || member != T())
            (*this)(key, member, allowed...);
    }

    [[nodiscard]] bool isReading() const { return reading_; }

    /// An enum's names, in the order of its values.
    using Names = QStringList;

private:
    Fields(QJsonObject object, bool reading)
        : object_(std::move(object))
        , reading_(reading)
    {
    }

    static void expect(bool valid)
    {
        if (!valid)
            throw Error(Tr::tr("the value is not valid"));
    }

    static QJsonValue toJson(bool value) { return value; }
    static QJsonValue toJson(const QString& value) { return value; }
    static QJsonValue toJson(const QJsonObject& value) { return value; }
    static QJsonValue toJson(int value, int /*lowest*/, int /*highest*/) { return value; }

    template <class T>
        requires std::is_enum_v<T>
    static QJsonValue toJson(T value, const Names& names)
    {
        return names[int(value)];
    }

    template <class T>
    static QJsonValue toJson(const T& value)
    {
        return write(value);
    }

    template <class T, class... Allowed>
    static QJsonValue toJson(const std::optional<T>& value, const Allowed&... allowed)
    {
        return value ? toJson(*value, allowed...) : QJsonValue();
    }

    template <class T, class... Allowed>
    static QJsonValue toJson(const QList<T>& values, const Allowed&... allowed)
    {
        QJsonArray array;
        for (const T& value : values)
            array.append(toJson(value, allowed...));
        return array;
    }

    static void fromJson(const QJsonValue& json, bool& value)
    {
        expect(json.isBool());
        value = json.toBool();
    }

    static void fromJson(const QJsonValue& json, QString& value)
    {
        expect(json.isString());
        value = json.toString();
    }

    static void fromJson(const QJsonValue& json, QJsonObject& value)
    {
        expect(json.isObject());
        value = json.toObject();
    }

    static void fromJson(const QJsonValue& json, int& value, int lowest, int highest)
    {
        value = json.toInt();
        expect(json.isDouble() && value == json.toDouble() && value >= lowest && value <= highest);
    }

    template <class T>
        requires std::is_enum_v<T>
    static void fromJson(const QJsonValue& json, T& value, const Names& names)
    {
        expect(names.contains(json.toString()));
        value = T(names.indexOf(json.toString()));
    }

    template <class T>
    static void fromJson(const QJsonValue& json, T& value)
    {
        value = read<T>(json);
    }

    template <class T, class... Allowed>
    static void fromJson(const QJsonValue& json, std::optional<T>& value, const Allowed&... allowed)
    {
        fromJson(json, value.emplace(), allowed...);
    }

    template <class T, class... Allowed>
    static void fromJson(const QJsonValue& json, QList<T>& values, const Allowed&... allowed)
    {
        expect(json.isArray() && json.toArray().size() <= limits::kPhases);
        values.clear();
        for (const QJsonValue item : json.toArray())
            fromJson(item, values.emplace_back(), allowed...);
    }

    QJsonObject object_;
    bool reading_;
};

} // namespace filma
