# Twenty resources by five actions make the hundred tools of `catalogue`.
resources:
  invoice: a bill sent to a customer, with its amount and due date
  shipment: a parcel on its way, with its carrier and delivery status
  ticket: a support request, with its priority and assignee
  meeting: a calendar event, with its time and attendees
  contract: a signed agreement, with its parties and end date
  customer: a buyer's account, with its address and contact details
  product: an item for sale, with its price and stock level
  refund: money returned to a buyer, with its reason
  employee: a member of staff, with their role and manager
  expense: a cost claimed by staff, with its receipt
  supplier: a company that sells to us, with its payment terms
  warehouse: a storage site, with its location and capacity
  campaign: a marketing effort, with its budget and audience
  subscription: a recurring plan, with its renewal date
  server: a machine in the fleet, with its region and health
  dashboard: a set of charts, with its owner
  document: a stored file, with its version history
  survey: a questionnaire, with its response count
  vehicle: a company car or van, with its mileage and service date
  coupon: a discount code, with its value and expiry
actions:
  - name: get_{resource}
    description: "Fetch one {resource} by its reference. A {resource} record is {about}."
    parameters:
      reference: { type: string, description: "The reference of the {resource}." }
    returns: "The {resource} {reference} is open, and was last changed on 3 May."
  - name: list_{resource}s
    description: "List the {resource} records that match a filter, newest first. Each is {about}."
    parameters:
      matching: { type: string, description: Words that each record must contain. }
      limit: { type: integer, description: The most records to return., default: 10 }
    returns: "Two {resource} records match {matching}: R-101 and R-102."
  - name: create_{resource}
    description: "Create a new {resource} and return its reference. It is {about}."
    parameters:
      details: { type: string, description: "What the new {resource} should hold." }
    returns: "Created the {resource} R-900 with {details}."
  - name: update_{resource}
    description: "Change one field of an existing {resource}, which is {about}."
    parameters:
      reference: { type: string, description: "The reference of the {resource}." }
      field: { type: string, description: The field to change. }
      value: { type: string, description: The new value. }
    returns: "Set {field} of the {resource} {reference} to {value}."
  - name: archive_{resource}
    description: "Archive one {resource}, so that lists no longer show it. It is {about}."
    parameters:
      reference: { type: string, description: "The reference of the {resource}." }
    returns: "Archived the {resource} {reference}."
