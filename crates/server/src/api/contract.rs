//! What the OpenAPI document says beyond what each route declares.

use plummet_protocol::{ClientMessage, OnlineGame, Period, Problem, ServerMessage};
use utoipa::OpenApi;
use utoipa::openapi::path::{ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Object, Ref, Required, ResponseBuilder, Type};

use crate::base::auth::PLAYER_HEADER;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Plummet",
        description = "The arcade, for browsers and bots alike. The WebSocket at \
            `/api/v1/socket` takes a `ClientMessage` and sends a `ServerMessage`, as JSON text. \
            Its address takes `?player=ID` in place of the `Plummet-Player` header.",
        license(name = "MIT"),
    ),
    components(schemas(ClientMessage, ServerMessage, Problem, Period, OnlineGame))
)]
struct Contract;

pub fn document(routes: openapi::OpenApi) -> openapi::OpenApi {
    let mut document = Contract::openapi().merge_from(routes);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);

    name_fours_queue(&mut document.paths);
    let refusal = ResponseBuilder::new()
        .description("A refusal, which changed nothing")
        .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    let player = ParameterBuilder::new()
        .name(PLAYER_HEADER)
        .parameter_in(ParameterIn::Header)
        .required(Required::False)
        .description(Some(
            "The id of the player whom this request is meant for. If the token is another \
             player's, it is refused with `wrong_player`.",
        ))
        .schema(Some(Object::with_type(Type::String)))
        .build();
    for item in document.paths.paths.values_mut() {
        let operations =
            [&mut item.get, &mut item.post, &mut item.put, &mut item.patch, &mut item.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
            if operation.security.is_some() {
                operation.parameters.get_or_insert_default().push(player.clone().into());
            }
        }
    }
    document
}

/// Clients have been generated for Four in a Row's queue as a path of its own, with these operations.
fn name_fours_queue(paths: &mut openapi::Paths) {
    let Some(general) = paths.paths.get_mut("/api/v1/{game}/queue") else { return };
    let mut own = general.clone();
    for operation in [&mut own.get, &mut own.post, &mut own.delete].into_iter().flatten() {
        operation.parameters = None;
    }
    for operation in
        [&mut general.get, &mut general.post, &mut general.delete].into_iter().flatten()
    {
        operation.operation_id.iter_mut().for_each(|id| id.push_str("_of_game"));
    }
    paths.paths.insert("/api/v1/four/queue".to_owned(), own);
}
